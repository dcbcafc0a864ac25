import type { Locator, Page } from "@playwright/test";
import { CODE_KEY } from "@/domain/answers/answer";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { publicExerciseOf } from "@/server/sessions/snapshot";
import { expect, test } from "../support/browser";
import { makeClass } from "../support/factories";
import { replaceCode } from "../support/replace-code";
import { openSlowLink } from "../support/slow-link";
import { box, button, codeEditor, downloadFrom, saved } from "../support/student-screen";

const WINDOWS =
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

/** What Monaco itself holds, which a drifting binding would set apart from the draft. */
async function shownCode(editor: Locator) {
  await editor.press("Control+a");
  const copied = await editor.evaluate((element) => {
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
  return copied.replaceAll("\r\n", "\n");
}

async function typeLines(page: Page, lines: string[]) {
  for (const line of lines) await page.keyboard.type(`${line}\n`, { delay: 15 });
}

/** Windows reports AltGr as Ctrl+Alt, and a dead key types nothing until the next one. */
async function typeOnAzerty(page: Page) {
  const keyboard = await page.context().newCDPSession(page);
  async function press(key: string, code: string, windowsVirtualKeyCode: number, modifiers = 0) {
    const event = { key, code, windowsVirtualKeyCode, modifiers };
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...event });
    // Chromium drops the character if a handler took the key.
    if (key !== "Dead") await keyboard.send("Input.dispatchKeyEvent", { type: "char", text: key });
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  }
  for (const [key, digit] of Object.entries({ "{": 4, "[": 5, "|": 6, "@": 0 }))
    await press(key, `Digit${digit}`, 48 + digit, 3);
  await press("Dead", "BracketLeft", 221);
  await press("ê", "KeyE", 69);
  // On macOS and Linux, a dead key is a composition.
  await keyboard.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: "ê" });
  await press("]", "Minus", 219, 3);
  await press("}", "Equal", 187, 3);
}

test("two browsers with 300 ms of lag, one on Windows, keep every word", async ({
  pageAs,
  server,
}) => {
  const { sessionId, students, session } = await makeClass({ paired: true });
  const { teamId } = students[0]!;
  const link = await openSlowLink(Number(server.env.PORT), 0);
  const baseURL = `http://classe.test:${link.port}`;
  const alice = await pageAs(students[0]!, { baseURL });
  const bilal = await pageAs(students[1]!, { baseURL, userAgent: WINDOWS });
  const both = <T>(act: (page: Page) => Promise<T>) => Promise.all([alice, bilal].map(act));
  const storedCode = async () => (await readTeamAnswer(teamId, "resilience"))?.texts[CODE_KEY];

  await both((page) => page.goto(`/classe/${sessionId}/resilience`));
  const editors = await both(codeEditor);
  const shown = () => Promise.all(editors.map(shownCode));
  const { starter } = (await publicExerciseOf(await session(), "resilience")).code!;
  expect([...(await shown()), await storedCode()]).toEqual([starter, starter, starter]);

  await replaceCode(bilal, /Votre code/, "/*\r\ncollé\r\n");
  await expect.poll(shown).toEqual(["/*\ncollé\n", "/*\ncollé\n"]);
  link.lagMs = 300;
  const lines = [
    ["alpha un", "alpha deux", "alpha trois", "alpha quatre"],
    ["bravo cinq", "bravo six", "bravo sept", "bravo huit"],
  ] as const;
  await Promise.all(editors.map((editor) => editor.press("Control+End")));
  await Promise.all([typeLines(alice, [...lines[0]]), typeLines(bilal, [...lines[1]])]);
  await both(saved);
  const code = (await storedCode())!;
  await expect.poll(shown).toEqual([code, code]);
  expect(code.split("\n").toSorted()).toEqual(["", "/*", "collé", ...lines.flat()].toSorted());

  await editors[1]!.press("Delete");
  await expect.poll(() => downloadFrom(alice)).not.toContain("alpha");
  await button(alice, "Historique").click();
  await button(alice, "Restaurer cette version").click();
  await expect.poll(shown).toEqual([code, code]);

  link.lagMs = 0;
  await both((page) => page.getByRole("link", { name: "Exercice 2" }).click());
  const fields = [alice, bilal].map((page) => box(page, "Deux métriques de pilotage"));
  await Promise.all(fields.map((field) => field.click()));
  link.lagMs = 300;
  await Promise.all([typeLines(alice, [...lines[0]]), typeLines(bilal, [...lines[1]])]);
  await both(saved);
  const [text = ""] = Object.values((await readTeamAnswer(teamId, "escalade"))!.texts);
  for (const field of fields) await expect(field).toHaveValue(text);
  expect(text.split("\n").toSorted()).toEqual(["", ...lines.flat()].toSorted());
  link.close();
});

test("nothing crosses over between exercises, and AZERTY types everywhere", async ({
  pageAs,
  server,
}) => {
  const { sessionId, students } = await makeClass({ students: 1, moduleId: "handoff" });
  const textsOf = async (exerciseId: string) =>
    (await readTeamAnswer(students[0]!.teamId, exerciseId))?.texts;
  const link = await openSlowLink(Number(server.env.PORT), 0);
  const page = await pageAs(students[0]!, {
    baseURL: `http://classe.test:${link.port}`,
    userAgent: WINDOWS,
  });
  await page.goto(`/classe/${sessionId}/detecteur`);
  await codeEditor(page);

  // A slow run, and an edit that leaves after the click that changes exercise.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/api\/.*/, async (route) => {
    await released;
    await route.continue();
  });
  link.lagMs = 200;
  const slowCode = 'console.log("sortie" + " du premier");\n';
  await replaceCode(page, /Votre code/, slowCode);
  const run = page.waitForRequest((request) => request.method() === "POST");
  await button(page, "Exécuter").click();
  await page.getByRole("link", { name: "Exercice 2" }).click({ noWaitAfter: true });
  await replaceCode(page, /Votre code/, `${slowCode}// dernier mot`);
  await page.waitForURL(/chaine$/);
  link.lagMs = 0;
  const editor = await codeEditor(page);
  const before = await shownCode(editor);
  release();
  await (await (await run).response())?.finished();
  await expect
    .poll(() => textsOf("detecteur"))
    .toEqual({ [CODE_KEY]: `${slowCode}// dernier mot` });
  expect(await textsOf("chaine")).toEqual({ [CODE_KEY]: before });
  expect(before).not.toContain("premier");
  await expect(page.getByText("sortie du premier")).toBeHidden();
  await expect(page.getByText("affiche ici la console")).toBeVisible();

  const typed = "{[|@êê]}";
  await editor.press("Delete");
  await typeOnAzerty(page);
  await page.getByRole("tab", { name: "Partie écrite" }).click();
  await page.getByRole("tabpanel", { name: "Partie écrite" }).getByRole("textbox").first().focus();
  await typeOnAzerty(page);
  await saved(page);
  expect(Object.values((await textsOf("chaine"))!)).toEqual([typed, typed]);
  link.close();
});
