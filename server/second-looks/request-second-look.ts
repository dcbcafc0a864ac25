import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { forbidden, requireStudent, requireUnarchived } from "../access";
import { db, isUniqueViolation } from "../db/client";
import { readMarkedCopy } from "../grades/read-marked-copy";
import type { ExerciseRef } from "../exercise-ref";

export async function requestSecondLook(
  actor: Actor,
  { sessionId, exerciseId, message }: ExerciseRef & { message: string },
): Promise<void> {
  requireUnarchived((await requireStudent(actor, sessionId)).session);
  const { copy } = await readMarkedCopy(actor, sessionId);
  const marked = copy?.exercises.find(({ exercise }) => exercise.id === exerciseId);
  if (!marked) throw forbidden();
  if (!marked.marking)
    throw new Refusal("conflict", "Une relecture ne se demande que sur une copie corrigée.");
  try {
    await db().secondLook.create({ data: { sessionId, exerciseId, userId: actor.id, message } });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refusal("conflict", "Vous avez déjà demandé une relecture de cet exercice.");
  }
}
