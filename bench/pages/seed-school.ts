import { randomUUID } from "node:crypto";
import * as Y from "yjs";
import { resilience } from "@/cli/demo/code-answers";
import { decomposition, escalade } from "@/cli/demo/written-answers";
import { CODE_KEY } from "@/domain/answers/answer";
import { documentFrom } from "@/domain/drafts/document";
import { finishedMarks } from "@/domain/grading/edit-marks";
import { gradeAnswer } from "@/server/checks/grade-answer";
import { type StoredGrading, toStored } from "@/server/checks/stored-grading";
import { readPrivateExercise } from "@/server/corriges/read-private-exercise";
import { transaction } from "@/server/db/client";
import { marksColumns } from "@/server/grades/load-copies";
import { makeClass, type TestClass } from "@/tests/support/factories";

const SAMPLES = { decomposition, escalade, resilience };
const VARIANTS = 5;
const gradings = new Map<string, StoredGrading>();

async function gradingOf(source: string): Promise<StoredGrading> {
  const known =
    gradings.get(source) ??
    toStored(await gradeAnswer("architecture-multi-agents", "resilience", source));
  gradings.set(source, known);
  return known;
}

/** Every student has a draft, a submission and a grade on each exercise, and real reports on the code. */
async function fill({ sessionId, instructor, students }: TestClass): Promise<void> {
  for (const [exerciseId, make] of Object.entries(SAMPLES)) {
    const { rubric, solution = "" } = await readPrivateExercise(instructor, sessionId, exerciseId);
    for (let variant = 0; variant < VARIANTS; variant++) {
      const { answer, ticked } = make(variant, solution);
      const grading = solution ? await gradingOf(answer.texts[CODE_KEY] ?? "") : undefined;
      const state = new Uint8Array(Y.encodeStateAsUpdate(documentFrom(answer)));
      const copies = students
        .filter((_, index) => index % VARIANTS === variant)
        .map(({ teamId }) => ({ id: randomUUID(), teamId, exerciseId }));
      const content = {
        kind: "manual",
        draftSeq: 0,
        answerJson: JSON.stringify(answer),
        checkState: "none",
      } as const;
      await transaction(async (tx) => {
        await tx.draft.createMany({
          data: copies.map((copy) => ({ ...copy, settled: true })),
        });
        await tx.draftUpdate.createMany({
          data: copies.map(({ id }) => ({
            draftId: id,
            seq: 0,
            data: state,
            receivedAt: new Date(),
          })),
        });
        await tx.submission.createMany({
          data: copies.map((copy) => ({ ...copy, ...content, ...grading?.columns })),
        });
        if (grading)
          await tx.submissionReport.createMany({
            data: copies.map(({ id }) => ({ submissionId: id, ...grading.report })),
          });
        await tx.grade.createMany({
          data: copies.map(({ id, ...copy }) => ({
            ...copy,
            ...marksColumns(finishedMarks(rubric, id, ticked)),
            submissionId: id,
            gradedById: instructor.id,
          })),
        });
      });
    }
  }
}

/** Finished sessions with published grades. Gives the last. */
export async function seedSchool(sessions: number, studentsEach: number): Promise<TestClass> {
  for (let made = 1; ; made++) {
    const room = await transaction(
      () => makeClass({ students: studentsEach, inPairs: true }),
      300_000,
    );
    await fill(room);
    await room.advanceTo("published");
    if (made === sessions) return room;
  }
}
