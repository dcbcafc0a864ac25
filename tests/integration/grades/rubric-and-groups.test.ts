import { expect, test } from "vitest";
import { editedRubricSchema, rubricFingerprint } from "@/domain/grading/edited-rubric";
import { MAX_RUBRIC_ENTRIES } from "@/domain/grading/limits";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { editRubric } from "@/server/grades/edit-rubric";
import { markGroup } from "@/server/grades/mark-group";
import { previewRubric } from "@/server/grades/preview-rubric";
import { readChoiceGroups } from "@/server/grades/read-choice-groups";
import { readGradebook } from "@/server/grades/read-gradebook";
import { setWeights } from "@/server/grades/set-weights";
import { makeClass, makeSubmission } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { makeGradingClass } from "./grading-class";

useFreshDatabase();

const exerciseId = "decomposition";

test("rubric and coefficients wait for the start, since until then the module may be swapped", async () => {
  const { rubricOf, instructor, sessionId } = await makeGradingClass({ stage: "waiting" });
  const rubric = await rubricOf();
  const edit = { sessionId, exerciseId, rubric, base: rubricFingerprint(rubric) };
  await expect(editRubric(instructor, edit)).rejects.toThrow(/une fois la séance démarrée/);
  await expect(setWeights(instructor, { sessionId, weights: { escalade: 0 } })).rejects.toThrow(
    /une fois la séance démarrée/,
  );
});

test("a rubric edit is previewed, applies to graded copies, and stays in its session", async () => {
  const { students, grade, rowOf, rubricOf, instructor, sessionId } = await makeGradingClass({
    students: 3,
  });
  await grade(await makeSubmission(students[0]!), ["a-sobriete"]);
  await grade(await makeSubmission(students[1]!), ["b-hybride"]);
  await makeSubmission(students[2]!);
  const original = await rubricOf();
  const rubric = structuredClone(original);
  rubric.parts[0]!.items[0]!.points = 320;
  const input = { sessionId, exerciseId, rubric, base: rubricFingerprint(original) };

  expect(await previewRubric(instructor, input)).toMatchObject({
    moves: [{ name: "Alice Aubert", before: { points: 200 }, after: { points: 320 } }],
    moved: 1,
    unchanged: 1,
  });
  expect((await rowOf(students[0]!)).exercises[0]?.points).toBe(200);
  await editRubric(instructor, input);
  expect((await rowOf(students[0]!)).exercises[0]?.points).toBe(320);
  await expect(editRubric(instructor, input)).rejects.toThrow("vient de modifier");
  const other = await makeClass();
  expect((await readPrivateExercise(other.instructor, other.sessionId, exerciseId)).rubric).toEqual(
    original,
  );
});

test("a rubric that does not add up is refused with its cause", async () => {
  const { rubricOf, instructor, sessionId } = await makeGradingClass();
  const original = await rubricOf();
  const edit = (change: (rubric: typeof original) => unknown) => {
    const rubric = structuredClone(original);
    change(rubric);
    return editRubric(instructor, {
      sessionId,
      exerciseId,
      rubric,
      base: rubricFingerprint(original),
    });
  };
  await expect(edit((rubric) => (rubric.parts[0]!.max = 450))).rejects.toThrow(
    "19,5 au lieu de 20",
  );
  await expect(edit((rubric) => rubric.parts[0]!.items.shift())).rejects.toThrow("que 3 sur 5");
  await expect(
    edit((rubric) => rubric.caps.push({ id: "a-schema", label: "x", max: 1 })),
  ).rejects.toThrow("identifiant");
  await expect(edit((rubric) => (rubric.parts[0]!.id = "autre"))).rejects.toThrow("Les parties");
  const caps = Array.from({ length: MAX_RUBRIC_ENTRIES + 1 }, (_, index) => ({
    id: `c${index}`,
    label: "x",
    max: 1,
  }));
  expect(editedRubricSchema.safeParse({ ...original, caps }).error?.message).toContain(
    "lignes au plus",
  );
});

test("one action ticks an item for a group, finishes no copy, and spares those already validated", async () => {
  const { students, grade, rowOf, instructor, sessionId } = await makeGradingClass({ students: 4 });
  const submissions = [];
  for (const [index, choice] of ["aucune", "aucune", "aucune", "hybride"].entries()) {
    submissions.push(
      await makeSubmission(students[index]!, exerciseId, { choices: { "a-strategie": [choice] } }),
    );
  }
  await grade(submissions[0]!, ["a-schema"]);
  const groups = async () =>
    (await readChoiceGroups(instructor, { sessionId, exerciseId })).questions[0]!.groups;
  const sobriety = async () =>
    (await groups()).map(({ items }) => items.find(({ id }) => id === "a-sobriete"));

  expect(await groups()).toMatchObject([{ copies: 3, validated: 1 }, { copies: 1 }]);
  expect(await sobriety()).toMatchObject([
    { proposed: true, ticked: 0 },
    { proposed: false, ticked: 0 },
  ]);
  const input = {
    sessionId,
    exerciseId,
    groupId: (await groups())[0]!.id,
    itemId: "a-sobriete",
    ticked: true,
  };
  expect(await markGroup(instructor, { ...input, includeValidated: false })).toEqual({
    changed: 2,
    spared: 1,
  });
  expect(await sobriety()).toMatchObject([{ ticked: 2 }, { ticked: 0 }]);
  expect((await rowOf(students[1]!)).exercises[0]?.state).toBe("to_grade");
  expect((await rowOf(students[0]!)).exercises[0]?.points).toBe(100);
  expect(await markGroup(instructor, { ...input, includeValidated: true })).toEqual({
    changed: 1,
    spared: 0,
  });
  expect((await rowOf(students[0]!)).exercises[0]?.points).toBe(300);
});

test("a choice left in a row that the student has withdrawn makes no group", async () => {
  const { students, instructor, sessionId } = await makeGradingClass();
  const choices = { "traitement/retrait.risque/pattern": ["queue-for-review"] };
  const cell = "matrice/retrait/risque";
  await makeSubmission(students[0]!, "escalade", { choices, texts: { [cell]: "Montant élevé" } });
  await makeSubmission(students[1]!, "escalade", { choices, texts: { [cell]: "Sans objet" } });
  const { questions } = await readChoiceGroups(instructor, { sessionId, exerciseId: "escalade" });
  expect(questions).toMatchObject([
    { key: "traitement/retrait.risque/pattern", groups: [{ copies: 1 }] },
  ]);
});

test("the gradebook counts a pair's copy once in the rates, and each member in the histogram", async () => {
  const { students, grade, instructor, sessionId } = await makeGradingClass({
    students: 5,
    paired: true,
  });
  await grade(await makeSubmission(students[0]!), ["a-sobriete", "b-hybride"]);
  await grade(await makeSubmission(students[2]!), ["b-hybride"]);
  await makeSubmission(students[3]!);
  const book = await readGradebook(instructor, { sessionId, page: 1, query: "chloe" });
  expect(book).toMatchObject({ enrolled: 5, absent: 1, waiting: 1, running: true });
  expect(book.students.items.map(({ firstName }) => firstName)).toEqual(["Chloé"]);
  expect(book.exercises[0]!.distribution).toMatchObject({ count: 3, mean: 433, median: 500 });
  expect(book.exercises[0]!.rates[0]!.rates[0]).toMatchObject({
    id: "a-sobriete",
    count: 1,
    outOf: 2,
  });
});
