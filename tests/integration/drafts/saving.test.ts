import { expect, test, vi } from "vitest";
import * as Y from "yjs";
import { CODE_KEY, emptyAnswer } from "@/domain/answers/answer";
import { replaceText, textOf } from "@/domain/drafts/document";
import { DRAFT_TOO_LARGE, MAX_DRAFT_BYTES, MAX_MERGED_LENGTH } from "@/domain/drafts/limits";
import { LESSON_ID } from "@/domain/drafts/starter";
import { db } from "@/server/db/client";
import { databaseLocation } from "@/server/db/location";
import { COMPACT_EVERY } from "@/server/drafts/compact-draft";
import { keepVersion, MAX_VERSIONS } from "@/server/drafts/keep-version";
import { currentAnswer } from "@/server/drafts/loaded-draft";
import { listVersions, readVersion } from "@/server/drafts/read-history";
import { answerAt, readLog } from "@/server/drafts/read-log";
import { saveUpdate } from "@/server/drafts/save-update";
import { log } from "@/server/log";
import { publicExerciseOf, publicModuleOf } from "@/server/sessions/snapshot";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { editorOf } from "./editing";

useFreshDatabase();

async function oneEditor() {
  const made = await makeClass({ students: 1 });
  return {
    ...made,
    student: made.students[0]!,
    ...(await editorOf(made.students[0]!, made.sessionId)),
  };
}

/** The same code with a memory of its own, as on another machine. */
async function anotherReplica() {
  vi.resetModules();
  return {
    ...(await import("@/server/drafts/save-update")),
    ...(await import("@/server/drafts/loaded-draft")),
  };
}

test("a starter or a lesson is seeded once, however many open it at once", async () => {
  const { sessionId, students, session } = await makeClass({ paired: true, moduleId: "handoff" });
  const openAll = (id: string) =>
    Promise.all([...students, ...students].map((each) => editorOf(each, sessionId, id)));
  const { code } = await publicExerciseOf(await session(), "chaine");
  for (const { answer } of await openAll("chaine"))
    expect(answer().texts[CODE_KEY]).toBe(code!.starter);
  const { steps } = (await publicModuleOf(await session())).lesson!;
  for (const { answer } of await openAll(LESSON_ID))
    expect(answer().texts).toEqual(Object.fromEntries(steps.map((step) => [step.id, step.code])));
  expect(await db().draftUpdate.count()).toBe(2);
});

test("an update that is out of order, known or oversized changes nothing", async () => {
  const { draftId, updateOf, write } = await oneEditor();
  const stored = async () => (await currentAnswer(draftId)).answer.texts.t;
  await write("premier");
  const second = updateOf((doc) => textOf(doc, "t").insert(7, " second"));
  const third = updateOf((doc) => replaceText(doc, "t", "troisième"));

  await expect(saveUpdate(draftId, third)).rejects.toMatchObject({ code: "conflict" });
  expect(await stored()).toBe("premier");
  expect(await saveUpdate(draftId, second)).toBe(2);
  expect(await saveUpdate(draftId, third)).toBe(3);
  expect(await saveUpdate(draftId, third)).toBeNull();

  const oversized = [
    (doc: Y.Doc) => replaceText(doc, "u", "x".repeat(MAX_MERGED_LENGTH)),
    (doc: Y.Doc) => doc.getMap("ailleurs").set("u", new Uint8Array(MAX_DRAFT_BYTES)),
  ];
  for (const change of oversized) {
    const doc = new Y.Doc();
    change(doc);
    await expect(saveUpdate(draftId, new Uint8Array(Y.encodeStateAsUpdate(doc)))).rejects.toThrow(
      DRAFT_TOO_LARGE,
    );
  }
  expect(await write("dernier")).toBe(4);
  expect((await answerAt(draftId, Infinity)).texts).toEqual({ t: "dernier" });
});

test("large texts pasted and erased again and again never fill a draft", async () => {
  const { draftId, write } = await oneEditor();
  for (let paste = 0; paste < 8; paste++) await write(String(paste).repeat(MAX_DRAFT_BYTES / 6));
  expect((await answerAt(draftId, Infinity)).texts.t).toMatch(/^7+$/);
});

test("the history keeps what a held key erased, and only so many versions", async () => {
  const { draftId, student, write, edit } = await oneEditor();
  const sentence = "Une phrase assez longue pour qu’on la regrette un jour.";
  await write(`${sentence}x`);
  await edit((doc) => textOf(doc, "t").delete(sentence.length, 1));
  await edit((doc) => textOf(doc, "t").insert(0, "> "));
  expect(await listVersions(student, { draftId })).toEqual([]);

  for (let left = sentence.length + 2; left >= 8; left -= 8)
    await edit((doc) => textOf(doc, "t").delete(left - 8, 8));
  const [version, ...others] = await listVersions(student, { draftId });
  expect(others).toEqual([]);
  expect((await readVersion(student, { draftId, versionId: version!.id })).texts.t).toBe(
    `> ${sentence}`,
  );

  const filler = { draftId, reason: "periodic", answerJson: "{}" };
  await db().draftVersion.createMany({ data: Array.from({ length: MAX_VERSIONS }, () => filler) });
  await keepVersion(draftId, "periodic", emptyAnswer());
  const kept = await listVersions(student, { draftId });
  expect(kept).toHaveLength(MAX_VERSIONS);
  expect(kept.map(({ id }) => id)).not.toContain(version!.id);
});

test("a pair split across replicas gets one numbering, through a compaction", async () => {
  const { sessionId, students } = await makeClass({ paired: true });
  const [alice, bilal] = [
    await editorOf(students[0]!, sessionId),
    await editorOf(students[1]!, sessionId),
  ];
  const { draftId } = alice;
  const [other, idle] = [await anotherReplica(), await anotherReplica()];
  await idle.currentAnswer(draftId);
  const start = COMPACT_EVERY - 10;
  await db().draft.update({ where: { id: draftId }, data: { lastSeq: start } });

  const seqs: (number | null)[] = [];
  for (let round = 0; round < 8; round++) {
    const append = (letter: string) => (doc: Y.Doc) => textOf(doc, "t").insert(0, letter);
    seqs.push(
      ...(await Promise.all([
        alice.edit(append("a")),
        other.saveUpdate(draftId, bilal.updateOf(append("b"))),
      ])),
    );
    await Promise.all([alice.pull(), bilal.pull()]);
  }
  expect(seqs.toSorted((a, b) => a! - b!)).toEqual(seqs.map((_, index) => start + 1 + index));
  expect(alice.answer().texts.t).toMatch(/^(ab|ba){8}$/);
  for (const read of [currentAnswer, other.currentAnswer, idle.currentAnswer])
    expect((await read(draftId)).answer).toEqual(alice.answer());
  expect((await readLog(draftId, {}))[0]!.seq).toBeGreaterThanOrEqual(COMPACT_EVERY);
  expect(await listVersions(students[0]!, { draftId })).toMatchObject([{ reason: "periodic" }]);
});

test("on a full disk the student is told, and the same update goes through afterwards", async ({
  skip,
}) => {
  skip(databaseLocation().provider !== "sqlite", "SQLite can be given a size limit");
  vi.spyOn(log, "error").mockImplementationOnce(() => {});
  const { draftId, updateOf } = await oneEditor();
  const update = updateOf((doc) => replaceText(doc, "t", "x".repeat(50_000)));
  await db().$queryRaw`PRAGMA max_page_count = 1`;
  await expect(saveUpdate(draftId, update)).rejects.toThrow(/disque est peut-être plein/);
  expect((await currentAnswer(draftId)).answer.texts).toEqual({});
  await db().$queryRaw`PRAGMA max_page_count = 1000000`;
  expect(await saveUpdate(draftId, update)).toBe(1);
  expect((await answerAt(draftId, 1)).texts.t).toHaveLength(50_000);
});
