import { db } from "../db/client";
import { log } from "../log";
import { takeSnapshot } from "./snapshot";
import { stillToOpen } from "./still-to-open";

/** A session follows its module until it opens. Call this whenever content may have changed. */
export async function refreshWaitingSnapshots(): Promise<void> {
  const modules = await db().classSession.groupBy({ by: ["moduleId"], where: stillToOpen() });
  for (const { moduleId } of modules) {
    try {
      const snapshotHash = await takeSnapshot(moduleId);
      await db().classSession.updateMany({
        where: { moduleId, ...stillToOpen() },
        data: { snapshotHash },
      });
    } catch (err) {
      log.warn({ err, moduleId }, "module unreadable: its waiting sessions keep their copy");
    }
  }
}
