import fc from "fast-check";
import { expect, test } from "vitest";
import type { Answer } from "@/domain/answers/answer";
import { textOf } from "@/domain/drafts/document";
import { LESSON_ID } from "@/domain/drafts/starter";
import { countedSubmission } from "@/domain/grading/counted-submission";
import { GRACE_MS } from "@/domain/phases";
import { db } from "@/server/db/client";
import { compactDraft } from "@/server/drafts/compact-draft";
import { withDraft } from "@/server/drafts/loaded-draft";
import { giveTime } from "@/server/enrollments/give-time";
import { addMinutes } from "@/server/sessions/add-minutes";
import { acceptLateSubmission } from "@/server/submissions/accept-late-submission";
import { listSubmissions } from "@/server/submissions/list-submissions";
import { MAX_LATE_COPIES } from "@/server/submissions/settle-draft";
import { MAX_SUBMISSIONS, submitDraft } from "@/server/submissions/submit-draft";
import { reconsiderLateWork, sweepDeadlines } from "@/server/submissions/sweep-deadlines";
import { makeClass, makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { editorOf } from "./editing";

useFreshDatabase();

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000);
const endAt = (sessionId: string, endsAt: Date) =>
  db().classSession.update({ where: { id: sessionId }, data: { endsAt, opensAt: inMinutes(-90) } });

function copiesOf({ teamId }: { teamId: string }) {
  return db().submission.findMany({ where: { teamId }, orderBy: { draftSeq: "asc" } });
}

async function textsOf(student: { teamId: string }) {
  return (await copiesOf(student)).map(({ kind, answerJson }) => [
    kind,
    (JSON.parse(answerJson) as Answer).texts.t,
  ]);
}

test("two clicks give one receipt, and neither the deadline nor the limit can be passed", async () => {
  const { sessionId, students } = await makeClass({ paired: true });
  const [alice, bilal] = [students[0]!, students[1]!];
  const { draftId, write } = await editorOf(alice, sessionId, "resilience");
  await write("un");
  const [first, twin] = await Promise.all(students.map((each) => submitDraft(each, { draftId })));
  expect(twin).toEqual(first);
  expect(first!.checking).toBe(true);
  await write("deux");
  const second = await submitDraft(bilal, { draftId });
  expect(await listSubmissions(alice, { sessionId })).toEqual([second, first]);
  expect(await textsOf(alice)).toEqual([
    ["manual", "un"],
    ["manual", "deux"],
  ]);

  const [{ id: _, ...copy }] = (await copiesOf(alice)) as [
    Awaited<ReturnType<typeof makeSubmission>>,
  ];
  await db().submission.createMany({
    data: Array.from({ length: MAX_SUBMISSIONS - 2 }, (_, index) => ({
      ...copy,
      draftSeq: -1 - index,
    })),
  });
  await write("trois");
  await expect(submitDraft(alice, { draftId })).rejects.toMatchObject({ code: "too_many" });
  await endAt(sessionId, inMinutes(-1));
  await expect(submitDraft(alice, { draftId })).rejects.toThrow(/temps est écoulé/);
});

test("the deadline hands in new work only, each team at its own time", async () => {
  const { sessionId, students, instructor } = await makeClass({ students: 5 });
  const editors = await Promise.all(students.map((each) => editorOf(each, sessionId)));
  const [, unchanged, edited, erased, extra] = editors;
  for (const index of [1, 2, 3]) {
    await editors[index]!.write("rendu");
    await submitDraft(students[index]!, editors[index]!);
  }
  await unchanged!.write("hésitation");
  await unchanged!.write("rendu");
  await edited!.write("retouché");
  await erased!.write(" ");
  await giveTime(instructor, { sessionId, userId: students[4]!.id, minutes: 30 });
  await extra!.write("tiers temps", inMinutes(100));

  await sweepDeadlines(inMinutes(89));
  expect(await db().submission.count()).toBe(3);
  await Promise.all([sweepDeadlines(inMinutes(91)), sweepDeadlines(inMinutes(91))]);
  const handedIn = ["manual", "rendu"];
  expect(await Promise.all(students.map(textsOf))).toEqual([
    [],
    [handedIn],
    [handedIn, ["automatic", "retouché"]],
    [handedIn],
    [],
  ]);
  await sweepDeadlines(inMinutes(121));
  expect(await textsOf(students[4]!)).toEqual([["automatic", "tiers temps"]]);
});

test("a lesson is never handed in", async () => {
  const { sessionId, students } = await makeClass({ students: 1, moduleId: "handoff" });
  const lesson = await editorOf(students[0]!, sessionId, LESSON_ID);
  await lesson.write("essai");
  await expect(submitDraft(students[0]!, lesson)).rejects.toMatchObject({ code: "forbidden" });
  await sweepDeadlines(inMinutes(1000));
  expect(await copiesOf(students[0]!)).toEqual([]);
});

test("late work counts once accepted, or once time is added, and says if it followed a corrigé", async () => {
  const { sessionId, students, instructor } = await makeClass();
  const [alice, bilal] = [students[0]!, students[1]!];
  const editors = [await editorOf(alice, sessionId), await editorOf(bilal, sessionId)];
  await endAt(sessionId, inMinutes(-5));
  for (const { write, draftId } of editors) {
    await write("à temps", inMinutes(-6));
    await write("en retard", inMinutes(-4));
    await withDraft(draftId, compactDraft);
  }
  await sweepDeadlines();
  expect(await textsOf(alice)).toEqual([
    ["automatic", "à temps"],
    ["late", "en retard"],
  ]);
  expect(countedSubmission(await copiesOf(alice))?.kind).toBe("automatic");

  const submissionId = (await copiesOf(alice))[1]!.id;
  await expect(acceptLateSubmission(alice, { submissionId })).rejects.toMatchObject({
    code: "forbidden",
  });
  await acceptLateSubmission(instructor, { submissionId });
  expect(countedSubmission(await copiesOf(alice))?.id).toBe(submissionId);

  await addMinutes(instructor, { sessionId, minutes: 5 });
  await reconsiderLateWork(sessionId);
  await sweepDeadlines(inMinutes(6));
  expect(JSON.parse(countedSubmission(await copiesOf(bilal))!.answerJson)).toEqual(
    editors[1]!.answer(),
  );

  await db().enrollment.updateMany({ data: { corrigeShownAt: inMinutes(10) } });
  for (const minutes of [9, 11]) {
    await editors[0]!.write(`à ${minutes} minutes`, inMinutes(minutes));
    await sweepDeadlines(inMinutes(12));
  }
  expect(await listSubmissions(alice, { sessionId })).toMatchObject([
    { kind: "late", afterCorrige: true },
    { kind: "late", afterCorrige: false },
    { kind: "automatic" },
    { kind: "late", accepted: true },
    { kind: "automatic" },
  ]);

  for (let edit = 0; edit < MAX_LATE_COPIES; edit++) {
    await editors[0]!.write(`encore ${edit}`, inMinutes(12));
    await sweepDeadlines(inMinutes(13));
  }
  const waiting = (await copiesOf(alice)).filter(
    ({ kind, acceptedAt }) => kind === "late" && !acceptedAt,
  );
  expect(waiting).toHaveLength(MAX_LATE_COPIES);
  expect(JSON.parse(waiting.at(-1)!.answerJson)).toEqual(editors[0]!.answer());
});

test("wherever the deadline falls, the copy is what had arrived, and the late version is the rest", async () => {
  const runs = 12;
  const { sessionId, students } = await makeClass({ students: runs });
  const deadline = inMinutes(60);
  await endAt(sessionId, deadline);
  const steps = fc.array(
    fc.record({ at: fc.nat(), erase: fc.nat(6), compact: fc.boolean(), sweep: fc.boolean() }),
    { minLength: 1, maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(steps, fc.nat(6), async (edits, inTime) => {
      const student = students.pop()!;
      const { draftId, edit, answer } = await editorOf(student, sessionId);
      const seen: string[] = [];
      for (const [index, { at, erase, compact, sweep }] of edits.entries()) {
        const isLate = index >= inTime;
        const receivedAt = new Date(+deadline + GRACE_MS + index - inTime + 1);
        await edit((doc) => {
          const text = textOf(doc, "t");
          const position = at % (text.length + 1);
          text.delete(position, Math.min(erase, text.length - position));
          text.insert(position, `mot${"ABCDEF"[index]}`);
        }, receivedAt);
        seen.push(answer().texts.t!);
        if (compact && !isLate) await withDraft(draftId, compactDraft);
        if (sweep && isLate) await sweepDeadlines(inMinutes(61));
      }
      await sweepDeadlines(inMinutes(61));

      const copies = await textsOf(student);
      const automatic = seen.slice(0, inTime).slice(-1);
      expect(copies.filter(([kind]) => kind === "automatic").map(([, text]) => text)).toEqual(
        automatic,
      );
      expect(copies.at(-1)).toEqual([inTime < edits.length ? "late" : "automatic", seen.at(-1)]);
    }),
    { numRuns: runs, seed: 5, endOnFailure: true },
  );
});
