import { isExpired, retentionLabel } from "@/domain/retention";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { events } from "../events";
import { repeat } from "../repeat";
import { dropDeletedPages } from "./drop-deleted-pages";
import { archivedSessions, retentionMonths } from "./stored-retention";

const EVERY_MS = 3_600_000;

/** Erases the archived sessions that are past their time, with all the work and marks in them. */
export async function purgeSessions(now: Date): Promise<void> {
  const months = await retentionMonths();
  const expired = (await archivedSessions()).filter(({ archivedAt }) =>
    isExpired(archivedAt, months, now),
  );
  for (const { id: sessionId, archivedAt } of expired) {
    await transaction(async (tx) => {
      // It may have left the archives since, or another replica may have been quicker.
      const { count } = await tx.classSession.deleteMany({ where: { id: sessionId, archivedAt } });
      if (count === 0) return;
      // Its log holds marks.
      await tx.auditEvent.deleteMany({ where: { sessionId } });
      const detail = `Archivée depuis plus de ${retentionLabel(months)}`;
      await audit(tx, { action: "session.purged", actorId: null, sessionId, detail });
    });
    events.emit("sessionChanged", sessionId);
  }
  if (expired.length > 0) await dropDeletedPages();
}

/** At each start too, since a laptop may never stay on for an hour. */
export function startPurge(): () => Promise<void> {
  return repeat("purge of archived sessions", EVERY_MS, () => purgeSessions(new Date())).stop;
}
