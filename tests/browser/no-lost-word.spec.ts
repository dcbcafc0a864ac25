import type { Page } from "@playwright/test";
import type { Answer } from "@/domain/answers/answer";
import { finishedMarks } from "@/domain/grading/edit-marks";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { db } from "@/server/db/client";
import { readTeamAnswer } from "@/server/drafts/read-team-answer";
import { readSessionMarks } from "@/server/grades/read-session-marks";
import { saveGrade } from "@/server/grades/save-grade";
import { expect, expectAccessible, test } from "../support/browser";
import { loginCookie, makeClass, type TestStudent } from "../support/factories";
import { openSlowLink } from "../support/slow-link";
import { box, button, downloadFrom, saved, saveState } from "../support/student-screen";

const NETWORK_ERRORS = /WebSocket|ERR_INTERNET_DISCONNECTED|ERR_CONNECTION|Failed to fetch/;
const field = (page: Page) => box(page, "Deux métriques de pilotage");
const textIn = (answer: Answer | null) => Object.values(answer?.texts ?? {}).join();
const stored = async ({ teamId }: TestStudent) => textIn(await readTeamAnswer(teamId, "escalade"));

async function copiesOf({ teamId }: TestStudent) {
  const copies = await db().submission.findMany({
    where: { teamId },
    orderBy: { draftSeq: "asc" },
  });
  return copies.map(({ kind, answerJson }) => `${kind}: ${textIn(JSON.parse(answerJson))}`);
}

async function openAndType(page: Page, sessionId: string, text: string) {
  await page.goto(`/classe/${sessionId}/escalade`);
  await type(page, text);
  await saved(page);
}

async function type(page: Page, text: string) {
  await field(page).press("Control+End");
  await page.keyboard.type(text);
}

async function signIn(page: Page, user: { id: string }, url: string, maxAge?: number) {
  const { name, value } = await loginCookie(user, maxAge);
  await page.context().addCookies([{ name, value, url, httpOnly: true }]);
}

const localData = (page: Page) =>
  page.evaluate(async () =>
    [...(await indexedDB.databases()), ...Object.keys(localStorage)].filter((item) =>
      /pupitre:/.test(JSON.stringify(item)),
    ),
  );

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(NETWORK_ERRORS));

test("words typed with the network cut survive a closed tab, and a killed server", async ({
  pageAs,
  server,
}) => {
  const { sessionId, students } = await makeClass({ students: 1 });
  const alice = students[0]!;
  const first = await pageAs(alice);
  const browser = first.context();
  await openAndType(first, sessionId, "un deux");
  expect(await first.evaluate(() => isSecureContext)).toBe(false);
  expect(await stored(alice)).toBe("un deux");

  await browser.setOffline(true);
  await type(first, " trois été");
  await expect(saveState(first)).toHaveText(/^Hors ligne/);
  expect(await downloadFrom(first)).toContain("un deux trois été");
  await button(first, "Se déconnecter").click();
  await expect(first.getByRole("dialog", { name: "Du travail n’a pas été envoyé" })).toBeVisible();
  const warning = first.waitForEvent("dialog");
  await first.close({ runBeforeUnload: true });
  const leaving = await warning;
  expect(leaving.type()).toBe("beforeunload");
  await Promise.all([first.waitForEvent("close"), leaving.accept()]);
  expect(await stored(alice)).toBe("un deux");

  await browser.setOffline(false);
  const page = await browser.newPage();
  await page.goto("/compte");
  await expect.poll(() => stored(alice)).toBe("un deux trois été");
  await page.goto(`/classe/${sessionId}/escalade`);
  await expect(field(page)).toHaveValue("un deux trois été");

  await type(page, " quatre");
  await saved(page);
  await Promise.all([server.kill(), type(page, " cinq")]);
  await type(page, " six");
  await expect(saveState(page)).toHaveText(/^Hors ligne/);
  expect(await stored(alice)).toContain("un deux trois été quatre");
  await server.restart();
  await saved(page);
  expect(await stored(alice)).toBe("un deux trois été quatre cinq six");
});

test("a link that swallows everything never shows « Enregistré »", async ({ pageAs, server }) => {
  const { sessionId, students } = await makeClass({ students: 1 });
  const link = await openSlowLink(Number(server.env.PORT), 0);
  const page = await pageAs(students[0]!, { baseURL: `http://classe.test:${link.port}` });
  await openAndType(page, sessionId, "garder ceci");
  link.silent = true;
  for (const _ of " ceci") await page.keyboard.press("Backspace");
  await page.waitForTimeout(600);
  await expect(saveState(page)).toHaveText("Enregistrement…");
  link.silent = false;
  link.drop();
  await saved(page);
  expect(await stored(students[0]!)).toBe("garder");
  link.close();
});

test("on a shared computer, an expired login deletes nothing and signing out leaves nothing", async ({
  pageAs,
  server,
}) => {
  const { sessionId, students } = await makeClass();
  const [alice, bilal] = [students[0]!, students[1]!];
  const page = await pageAs(alice);
  const browser = page.context();
  await openAndType(page, sessionId, "secret");

  await signIn(page, alice, server.url, 1);
  await browser.setOffline(true);
  await browser.setOffline(false);
  await expect(page.getByText("Votre connexion a expiré")).toBeVisible();
  await type(page, " d’Alice");
  await expect(saveState(page)).toHaveText(/^Connexion expirée/);

  // Bilal uses the same browser, with Alice's tab still open.
  await signIn(page, bilal, server.url);
  const next = await browser.newPage();
  await openAndType(next, sessionId, "à Bilal");
  await expect(field(next)).toHaveValue("à Bilal");
  await next.keyboard.type(" !");
  await button(next, "Se déconnecter").click();
  await next.waitForURL("/connexion");
  expect([await stored(alice), await stored(bilal)]).toEqual(["secret", "à Bilal !"]);
  expect(JSON.stringify(await localData(next))).not.toContain(bilal.id);

  await signIn(page, alice, server.url);
  await saved(page);
  expect(await stored(alice)).toBe("secret d’Alice");

  await next.goto(`/classe/${sessionId}/escalade`);
  await saved(next);
  await browser.setOffline(true);
  await type(next, " perdu");
  await button(page, "Se déconnecter").click();
  const dialog = page.getByRole("dialog", { name: "Du travail n’a pas été envoyé" });
  expect(await downloadFrom(page, dialog)).toBe("secret d’Alice perdu");
  await button(dialog, "Effacer et se déconnecter").click();
  await expect(dialog.getByRole("alert")).toContainText("rien n’a été effacé");
  await expectAccessible(page);

  await browser.setOffline(false);
  await button(dialog, "Effacer et se déconnecter").click();
  await Promise.all([page, next].map((tab) => tab.waitForURL("/connexion")));
  expect(await localData(page)).toEqual([]);
});

test("the deadline freezes the editor, online or not; late words are kept and never change a mark", async ({
  pageAs,
}) => {
  const { sessionId, students, instructor } = await makeClass({ students: 3 });
  const [alice, bilal, chloe] = students as [TestStudent, TestStudent, TestStudent];
  const [typing, cutOff, stale] = [await pageAs(alice), await pageAs(bilal), await pageAs(chloe)];
  const teacher = await pageAs(instructor);
  await Promise.all([
    ...[typing, cutOff, stale].map((page) => openAndType(page, sessionId, "à temps")),
    teacher.goto(`/seances/${sessionId}`),
  ]);
  for (const page of [cutOff, stale]) await page.context().setOffline(true);
  await type(cutOff, ", puis hors ligne");
  await cutOff.clock.setSystemTime(Date.now() + 91 * 60_000);
  await expect(field(cutOff)).not.toBeEditable();

  // Online, a wrong clock costs no time.
  await typing.clock.setSystemTime(Date.now() + 91 * 60_000);
  await typing.waitForTimeout(300);
  await expect(typing.getByRole("timer")).toHaveText(/^1:2\d:/);

  await button(teacher, "Clore la séance").click();
  await type(typing, " ");
  const closing = button(teacher, "Clore maintenant").click();
  while (await field(typing).isEditable()) await typing.keyboard.type("et", { delay: 20 });
  await closing;
  await expect(typing.getByRole("status", { name: "Reçu" })).toContainText("automatiquement");
  expect(await copiesOf(alice)).toEqual([`automatic: ${await field(typing).inputValue()}`]);

  await cutOff.context().setOffline(false);
  await expect(cutOff.getByText("conservé comme version tardive")).toBeVisible();
  expect(await copiesOf(bilal)).toEqual(["automatic: à temps", "late: à temps, puis hors ligne"]);

  const { teamId } = chloe;
  const graded = await db().submission.findFirstOrThrow({ where: { teamId } });
  const { rubric } = await readPrivateExercise(instructor, sessionId, "escalade");
  const marks = finishedMarks(rubric, graded.id, [rubric.parts[0]!.items[0]!.id]);
  await saveGrade(instructor, {
    sessionId,
    exerciseId: "escalade",
    teamId,
    submissionId: graded.id,
    marks,
  });
  await db().enrollment.updateMany({ where: { teamId }, data: { corrigeShownAt: new Date() } });
  const before = await readSessionMarks(instructor, sessionId);
  await type(stale, ", puis le corrigé");
  await stale.context().setOffline(false);
  await expect(stale.getByText("conservé comme version tardive")).toBeVisible();
  await expect(field(stale)).not.toBeEditable();
  expect(await copiesOf(chloe)).toEqual(["automatic: à temps", "late: à temps, puis le corrigé"]);
  expect(await readSessionMarks(instructor, sessionId)).toEqual(before);

  await teacher.goto(`/seances/${sessionId}/correction/escalade?copie=${teamId}`);
  await teacher.getByRole("button", { name: /^Version tardive/ }).click();
  await expect(teacher.getByText(/après .*corrigé/)).toBeVisible();
  await button(teacher, "Accepter cette version").click();
  await button(teacher, "Accepter").click();
  await expect(stale.getByText("a accepté votre version tardive")).toBeVisible();
});
