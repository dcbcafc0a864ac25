import type { Page } from "@playwright/test";
import { MAX_DRAFT_LENGTH } from "@/domain/drafts/limits";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { expect, expectAccessible, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { replaceCode } from "../support/replace-code";

const editorOf = (page: Page) => page.getByRole("textbox", { name: "Votre code" });
const linesOf = (page: Page) => page.locator(".view-lines");
const squiggles = (page: Page) => page.locator(".squiggly-error");
const codeOf = async (teamId: string) => (await readTeamAnswer(teamId, "resilience"))?.texts.code;

test("completion, type errors, a run and a verdict, in a pair and by keyboard", async ({
  pageAs,
}) => {
  const { sessionId, students } = await makeClass({ paired: true });
  const { teamId } = students[0]!;
  const [page, partner] = [await pageAs(students[0]!), await pageAs(students[1]!)];
  await Promise.all([page, partner].map((each) => each.goto(`/classe/${sessionId}/resilience`)));

  await editorOf(page).press("Control+End");
  await page.keyboard.type('new AgentError("timeout").co');
  await expect(
    page
      .getByRole("listitem", { name: /^code\b/ })
      .or(page.getByRole("option", { name: /^code\b/ })),
  ).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.type(";");
  await expect(linesOf(page)).toContainText('AgentError("timeout").code;');
  await expect(squiggles(page)).toHaveCount(0);
  await page.keyboard.insertText('\nsleep("1");');
  await expect(squiggles(page)).toHaveCount(1);
  await page.keyboard.press("F8");
  await expect(page.locator(".marker-widget")).toContainText(
    "n'est pas attribuable au paramètre de type 'number'",
  );
  await expect(page.getByRole("button", { name: /^Aller au problème suivant/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Shift+F10");
  await expect(page.getByRole("menuitem", { name: /^Renommer le symbole/ })).toBeVisible();
  await expect(page.locator(".monaco-menu").locator("..")).toHaveCSS("background-color", /^rgb\(/);
  await page.keyboard.press("Escape");

  await editorOf(partner).press("Control+Home");
  await partner.keyboard.insertText("// de Bilal\n");
  await expect.poll(() => codeOf(teamId)).toMatch(/^\/\/ de Bilal\n/);
  await page.keyboard.press("Control+Home");
  await expect(page.locator(".yRemoteSelectionHead")).toHaveCSS("--partner-name", /Bilal/);
  for (let step = 0; step < 20; step++) await page.keyboard.press("Control+z");
  await expect.poll(() => codeOf(teamId)).toMatch(/^\/\/ de Bilal\n[^]+return bilan;\n}\n$/);

  const before = await codeOf(teamId);
  await replaceCode(page, /Votre code/, "x".repeat(MAX_DRAFT_LENGTH + 1));
  await expect(page.getByText("Ce texte est trop long")).toBeVisible();
  await expect(linesOf(page)).toContainText("return bilan");
  await replaceCode(page, /Votre code/, `${before}console.log("bonjour");\r\nJSON.parse("{");`);
  await expect
    .poll(() => codeOf(teamId))
    .toBe(`${before}console.log("bonjour");\nJSON.parse("{");`);

  await page.keyboard.press("Control+Enter");
  const results = page.getByRole("tabpanel", { name: "Résultats" });
  await expect(results).toContainText("bonjour");
  await expect(results).toContainText("SyntaxError");
  await expect(squiggles(page)).toHaveCount(1);
  await page.keyboard.press("Shift+Home");
  await page.keyboard.press("Delete");
  await expect(results).toContainText("Le code a changé depuis");
  await expect(squiggles(page)).toHaveCount(0);

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tab", { name: "Résultats" })).toBeFocused();
  await page.getByRole("button", { name: "Exécuter" }).press("Enter");
  await expect(results).not.toContainText("Le code a changé depuis");
  await expectAccessible(page);

  await editorOf(page).press("Escape");
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("button", { name: "Rendre" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tabpanel", { name: "Copie rendue" })).toContainText(/réussies? sur/);
  await expect(partner.getByRole("status", { name: "Reçu" })).toContainText("par Alice Aubert");
});

test("when the editor cannot be fetched, the code is still written and saved", async ({
  pageAs,
  expectedErrors,
}) => {
  const { sessionId, students } = await makeClass();
  const page = await pageAs(students[0]!);
  expectedErrors.push(/monaco/);
  await page.route(/\/bundles\/.*monaco/, (route) => route.abort());
  await page.goto(`/classe/${sessionId}/resilience`);
  await expect(page.getByText("L’éditeur n’a pas pu se charger")).toBeVisible();
  await editorOf(page).fill("// sans Monaco");
  await expect.poll(() => codeOf(students[0]!.teamId)).toBe("// sans Monaco");
});
