import type { Locator, Page } from "@playwright/test";

/** Pasted, since Monaco would indent and close brackets in typed text. */
export async function replaceCode(within: Locator | Page, name: RegExp, code: string) {
  const editor = within.getByRole("textbox", { name });
  await editor.focus();
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
}
