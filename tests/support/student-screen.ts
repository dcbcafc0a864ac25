import type { Locator, Page } from "@playwright/test";
import { expect } from "./browser";

export const box = (scope: Page | Locator, name: string) => scope.getByRole("textbox", { name });
export const button = (scope: Page | Locator, name: string) =>
  scope.getByRole("button", { name, exact: true });
export const saveState = (page: Page) => page.getByLabel("État de l’enregistrement");
export const saved = (page: Page) => expect(saveState(page)).toHaveText("Enregistré");

export async function codeEditor(page: Page) {
  await expect(page.getByText("Échap puis Tab")).toBeVisible();
  return box(page, "Votre code");
}

export async function downloadFrom(page: Page, scope: Page | Locator = page) {
  const download = page.waitForEvent("download");
  await button(scope, "Télécharger").click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
}
