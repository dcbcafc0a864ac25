import { expect, test } from "vitest";
import { emptyMarks, withItem, withPart, withValidated } from "@/domain/grading/edit-marks";
import { MAX_COMMENT_LENGTH, MAX_NOTES, MAX_REASON_LENGTH } from "@/domain/grading/limits";
import { marksSchema } from "@/domain/grading/marks";
import { db } from "@/server/db/client";
import { adjustMark } from "@/server/grades/adjust-mark";
import { readDesk } from "@/server/grades/read-desk";
import { readDeskCopy } from "@/server/grades/read-desk-copy";
import { readGradingProgress } from "@/server/grades/read-grading-progress";
import { saveGrade } from "@/server/grades/save-grade";
import { setWeights } from "@/server/grades/set-weights";
import { makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { makeGradingClass } from "./grading-class";

useFreshDatabase();

test("a grade gives marks, tells absent from blank from ungraded, and is audited", async () => {
  const { students, grade, rowOf, instructor, sessionId } = await makeGradingClass({ students: 3 });
  const [alice, bilal, chloe] = students;
  await grade(await makeSubmission(alice!), ["a-sobriete", "b-hybride", "c-recursive"]);
  await makeSubmission(bilal!);
  await makeSubmission(chloe!, "decomposition", {}, { kind: "late" });

  const row = await rowOf(alice!);
  expect(row.exercises.slice(0, 2)).toEqual([
    { state: "graded", points: 650 },
    { state: "blank", points: 0 },
  ]);
  expect(row.module.points).toBe(Math.round(650 / row.exercises.length));
  expect((await rowOf(bilal!)).module).toEqual({ state: "to_grade", points: null });
  expect((await rowOf(chloe!)).module).toEqual({ state: "absent", points: null });
  expect((await readGradingProgress(instructor, sessionId)).exercises[0]).toMatchObject({
    copies: 2,
    left: 1,
    late: 1,
  });
  expect(await db().auditEvent.findMany({ where: { action: "grade.changed" } })).toMatchObject([
    {
      actorId: instructor.id,
      subjectId: alice!.id,
      detail: expect.stringContaining("0 (en cours) → 6,5"),
    },
  ]);

  await setWeights(instructor, {
    sessionId,
    weights: { decomposition: 3, escalade: 1, resilience: 0 },
  });
  expect((await rowOf(alice!)).module.points).toBe(488);
  await expect(
    setWeights(instructor, {
      sessionId,
      weights: { decomposition: 0, escalade: 0, resilience: 0 },
    }),
  ).rejects.toThrow("Au moins un exercice");
  await expect(setWeights(instructor, { sessionId, weights: { escalade: 11 } })).rejects.toThrow(
    "de 0 à 10",
  );
});

test("two graders at once keep different parts, and are stopped on the same one", async () => {
  const { students, refOf, instructor, admin } = await makeGradingClass();
  const ref = refOf(await makeSubmission(students[0]!));
  const ticking = (partId: string, itemId: string) => ({
    ...ref,
    marks: withItem(emptyMarks(), partId, itemId, true),
  });

  const apart = await Promise.all([
    saveGrade(instructor, ticking("cas-a", "a-schema")),
    saveGrade(admin, ticking("cas-b", "b-revue")),
  ]);
  expect(apart.map(({ conflictWith }) => conflictWith)).toEqual([undefined, undefined]);
  const together = await Promise.all([
    saveGrade(instructor, ticking("cas-c", "c-schema")),
    saveGrade(admin, ticking("cas-c", "c-bonus")),
  ]);
  const [saved, ...others] = together.filter(({ conflictWith }) => !conflictWith);
  expect(others).toEqual([]);
  expect(together.find(({ conflictWith }) => conflictWith)?.conflictWith).toMatch(
    /Inès Imbert|Adèle Arnaud/,
  );
  const { marks } = await readDeskCopy(instructor, ref);
  expect(marks).toEqual(saved!.marks);
  expect(Object.keys(marks.parts).toSorted()).toEqual(["cas-a", "cas-b", "cas-c"]);
});

test("a copy submitted again loses its mark until it is validated again, and keeps its ticks", async () => {
  const { students, grade, rowOf, refOf, rubricOf, instructor } = await makeGradingClass();
  const first = await makeSubmission(students[0]!);
  const { marks } = await grade(first, ["b-hybride"]);
  const second = await makeSubmission(students[0]!);

  expect((await rowOf(students[0]!)).exercises[0]).toEqual({ state: "resubmitted", points: null });
  const { desk } = await readDesk(instructor, refOf(second));
  expect(desk.queue).toMatchObject([{ flag: "resubmitted" }]);
  expect(desk.first?.versions.map(({ id }) => id)).toEqual([second.id, first.id]);
  const again = withValidated(marks, (await rubricOf()).parts, second.id);
  await saveGrade(instructor, { ...refOf(second), base: marks, marks: again });
  expect((await rowOf(students[0]!)).exercises[0]?.points).toBe(300);
});

test("points out of bounds, unknown items and another team's copy are refused, and nothing is written", async () => {
  const { students, refOf, instructor } = await makeGradingClass();
  const ref = refOf(await makeSubmission(students[0]!));
  const other = await makeSubmission(students[1]!);
  const save = (change: object, partId = "cas-a", extra = {}) =>
    saveGrade(instructor, { ...ref, marks: withPart(emptyMarks(), partId, change), ...extra });

  await expect(save({ typed: 501 })).rejects.toThrow("de 0 à 5");
  await expect(save({ typed: -1 })).rejects.toThrow("de 0 à 5");
  await expect(save({ ticked: ["b-hybride"] })).rejects.toThrow("Le barème a changé");
  await expect(save({ typed: 100 }, "constructor")).rejects.toThrow("Le barème a changé");
  await expect(save({ override: { points: 0, reason: "x" } })).rejects.toThrow(
    "pas de vérification",
  );
  await expect(save({ typed: 100 }, "cas-a", { submissionId: other.id })).rejects.toMatchObject({
    code: "forbidden",
  });
  expect(await db().grade.count()).toBe(0);
});

test("an override needs a reason, and texts have limits", () => {
  const problem = (change: object) =>
    marksSchema.safeParse({ ...emptyMarks(), ...change }).error?.issues[0]?.message;
  const overriding = (reason: string) =>
    withPart(emptyMarks(), "retry", { override: { points: 0, reason } });
  const note = { id: "n", authorId: "a", text: "Oui" };
  expect(problem(overriding("Juste"))).toBeUndefined();
  expect(problem(overriding("  "))).toMatch(/Motif.*requis/);
  expect(problem(overriding("x".repeat(MAX_REASON_LENGTH + 1)))).toMatch(/Motif.*au plus/);
  expect(problem({ comment: "x".repeat(MAX_COMMENT_LENGTH + 1) })).toMatch(/Commentaire.*au plus/);
  expect(problem({ notes: Array.from({ length: MAX_NOTES + 1 }, () => note) })).toMatch(
    /annotations au plus/,
  );
});

test("both members of a pair get the grade, and one can be adjusted", async () => {
  const { students, grade, rowOf, instructor, admin, sessionId } = await makeGradingClass({
    paired: true,
  });
  await grade(await makeSubmission(students[0]!), ["a-sobriete", "b-hybride"]);
  const input = { sessionId, exerciseId: "decomposition", userId: students[1]!.id, basePoints: 0 };
  const points = async () =>
    Promise.all(students.map(async (student) => (await rowOf(student)).exercises[0]?.points));

  await expect(adjustMark(instructor, { ...input, points: -150, reason: "" })).rejects.toThrow(
    "motif",
  );
  await adjustMark(instructor, { ...input, points: -150, reason: "Parti à la pause" });
  expect(await points()).toEqual([500, 350]);
  await expect(adjustMark(admin, { ...input, points: 100, reason: "Oral" })).rejects.toThrow(
    "autre correcteur",
  );
  await adjustMark(admin, { ...input, points: 0, reason: "", basePoints: -150 });
  expect(await points()).toEqual([500, 500]);
  expect(
    await db().auditEvent.count({ where: { action: "grade.adjusted", subjectId: input.userId } }),
  ).toBe(2);
});

test("a grader is offered their own earlier notes, whoever they claim wrote them", async () => {
  const { students, grade, refOf, instructor, admin } = await makeGradingClass();
  const submission = await makeSubmission(students[0]!);
  await grade(submission, [], {
    notes: [{ id: "n1", authorId: admin.id, text: "Chiffrez ce seuil." }],
  });
  expect((await readDesk(instructor, refOf(submission))).desk.earlierNotes).toEqual([
    "Chiffrez ce seuil.",
  ]);
  expect((await readDesk(admin, refOf(submission))).desk.earlierNotes).toEqual([]);
});
