import type { Actor } from "@/domain/accounts";
import type { PublicExercise } from "@/domain/content/module";
import type { Rubric } from "@/domain/grading/rubric";
import { requireTeacher, requireUnarchived } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { type Database, transaction } from "../db/client";
import { publicExerciseOf } from "../sessions/snapshot";
import { requireFinalModule } from "./require-final-module";
import type { ExerciseRef } from "../exercise-ref";

interface Grading {
  tx: Database;
  exercise: PublicExercise;
  rubric: Rubric;
}

/** Authorises a grader, then runs a change to one exercise's marks or rubric, one at a time. */
export async function changeGrading<T>(
  actor: Actor,
  { sessionId, exerciseId }: ExerciseRef,
  change: (grading: Grading) => Promise<T>,
): Promise<T> {
  const session = await requireTeacher(actor, sessionId);
  requireUnarchived(session);
  requireFinalModule(session);
  const exercise = await publicExerciseOf(session, exerciseId);
  return transaction(async (tx) => {
    // The write locks this row on PostgreSQL, which would otherwise run two graders at once.
    await tx.sessionExercise.upsert({
      where: { sessionId_exerciseId: { sessionId, exerciseId } },
      create: { sessionId, exerciseId },
      update: { weight: { increment: 0 } },
      select: { weight: true },
    });
    const { rubric } = await readPrivateExercise(actor, sessionId, exerciseId);
    return change({ tx, exercise, rubric });
  });
}
