import type { Actor } from "@/domain/accounts";
import type { PrivateExercise, PublicExercise } from "@/domain/content/module";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { type ClassSession, db } from "../db/client";
import { publicModuleOf } from "../sessions/snapshot";

export interface SchemeExercise extends PrivateExercise {
  exercise: PublicExercise;
  weight: number;
}

/** How each exercise of a session is marked, in teaching order, read through the corrigés' gate. */
export async function readScheme(actor: Actor, session: ClassSession): Promise<SchemeExercise[]> {
  const { exercises } = await publicModuleOf(session);
  const weights = await db().sessionExercise.findMany({
    where: { sessionId: session.id },
    select: { exerciseId: true, weight: true },
  });
  return Promise.all(
    exercises.map(async (exercise) => ({
      ...(await readPrivateExercise(actor, session.id, exercise.id)),
      exercise,
      weight: weights.find(({ exerciseId }) => exerciseId === exercise.id)?.weight ?? 1,
    })),
  );
}
