import { type ClassSession, db } from "../db/client";
import { studentStatuses } from "../sessions/student-status";

/** From then on they can be given no more time, even if the corrigé is locked again. */
export async function recordCorrigeShown(sessionId: string, userIds: string[]): Promise<void> {
  await db().enrollment.updateMany({
    where: { sessionId, corrigeShownAt: null, userId: { in: userIds } },
    data: { corrigeShownAt: new Date() },
  });
}

export async function recordWhoCanRead(session: ClassSession): Promise<void> {
  const readers = [...(await studentStatuses(session))].filter(
    ([, status]) => status.unlocked.length > 0,
  );
  await recordCorrigeShown(
    session.id,
    readers.map(([userId]) => userId),
  );
}
