import { type ClassSession, db } from "../db/client";

/** What the instructor has unlocked. Whether one student may read it is the gate's decision. */
export async function unlockedExercises(session: ClassSession): Promise<string[]> {
  if (!session.restitutionHeldAt) return [];
  const rows = await db().sessionExercise.findMany({
    where: { sessionId: session.id, unlockedAt: { not: null } },
    select: { exerciseId: true },
  });
  return rows.map(({ exerciseId }) => exerciseId);
}
