import { type ClassSession, db, type Enrollment } from "../db/client";
import { publicModuleOf } from "../sessions/snapshot";

async function statementsOf(session: ClassSession): Promise<string[]> {
  return (await publicModuleOf(session)).exercises.map(({ statement }) => statement);
}

/** These students' places in the other sessions that share an exercise with this one. */
export async function otherSittings(
  session: ClassSession,
  userIds: string[],
): Promise<(Enrollment & { session: ClassSession })[]> {
  const places = (await db().enrollment.findMany({ where: { userId: { in: userIds } } })).filter(
    ({ sessionId }) => sessionId !== session.id,
  );
  if (places.length === 0) return [];
  const others = await db().classSession.findMany({
    where: { id: { in: [...new Set(places.map(({ sessionId }) => sessionId))] } },
  });
  // A sheet imported twice makes two modules with the same exercises.
  const ours = new Set(await statementsOf(session));
  const sharing = new Map<string, ClassSession>();
  for (const other of others) {
    if (
      other.moduleId === session.moduleId ||
      (await statementsOf(other)).some((statement) => ours.has(statement))
    )
      sharing.set(other.id, other);
  }
  return places.flatMap((place) => {
    const other = sharing.get(place.sessionId);
    return other ? { ...place, session: other } : [];
  });
}
