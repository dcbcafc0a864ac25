import { db } from "../db/client";
import { log } from "../log";
import { takeSnapshot } from "./snapshot";

/** A session follows its module until it opens. Call this whenever content may have changed. */
export async function refreshWaitingSnapshots(): Promise<void> {
  const waiting = (): object => ({
    archivedAt: null,
    OR: [{ opensAt: null }, { opensAt: { gt: new Date() } }],
  });
  const modules = await db().classSession.groupBy({ by: ["moduleId"], where: waiting() });
  for (const { moduleId } of modules) {
    try {
      const snapshotHash = await takeSnapshot(moduleId);
      await db().classSession.updateMany({
        where: { moduleId, ...waiting() },
        data: { snapshotHash },
      });
    } catch (err) {
      log.warn({ err, moduleId }, "module unreadable: its waiting sessions keep their copy");
    }
  }
}
