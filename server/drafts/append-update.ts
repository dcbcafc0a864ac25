import { setTimeout as delay } from "node:timers/promises";
import { join, sqltag as sql } from "@prisma/client/runtime/client";
import { forbidden } from "../access";
import { db, transaction } from "../db/client";
import { databaseLocation } from "../db/location";

interface Append {
  draftId: string;
  data: Uint8Array<ArrayBuffer>;
  receivedAt: Date;
}

/** A commit costs about the same for one update as for fifty. */
const BATCH_MS = 25;
const MAX_BATCH = 200;

let gathering: { appends: Append[]; committed: Promise<Map<string, number>> } | undefined;
let lastBatch: Promise<unknown> = Promise.resolve();

/** Resolves with the update's number once it is committed. At most one call at a time for a draft. */
export async function appendUpdate(append: Append): Promise<number> {
  if (!gathering || gathering.appends.length === MAX_BATCH) {
    const appends: Append[] = [];
    const committed = lastBatch.then(() => {
      if (gathering?.appends === appends) gathering = undefined;
      return commit(appends);
    });
    gathering = { appends, committed };
    lastBatch = committed.catch(() => {}).then(() => delay(BATCH_MS));
  }
  gathering.appends.push(append);
  const seq = (await gathering.committed).get(append.draftId);
  if (seq === undefined) throw forbidden();
  return seq;
}

/** The draft's row hands out the numbers, so they have no gap, and commit in order on any replica. */
function commit(appends: Append[]): Promise<Map<string, number>> {
  const ids = appends.map(({ draftId }) => draftId);
  return transaction(async (tx) => {
    await lockInOrder(ids);
    const drafts = await tx.draft.updateManyAndReturn({
      where: { id: { in: ids } },
      data: { lastSeq: { increment: 1 }, editedAt: new Date(), settled: false },
      select: { id: true, lastSeq: true },
    });
    const seqs = new Map(drafts.map(({ id, lastSeq }) => [id, lastSeq]));
    const rows = appends
      .filter(({ draftId }) => seqs.has(draftId))
      .map(
        ({ draftId, data, receivedAt }) =>
          sql`(${draftId}, ${seqs.get(draftId)}, ${data}, ${receivedAt})`,
      );
    // Prisma would compile a `createMany` anew for every batch.
    if (rows.length > 0)
      await tx.$executeRaw`INSERT INTO "DraftUpdate" ("draftId", "seq", "data", "receivedAt") VALUES ${join(rows)}`;
    return seqs;
  });
}

/** Two replicas that took the same rows in different orders would deadlock. */
async function lockInOrder(ids: string[]): Promise<void> {
  if (ids.length < 2 || databaseLocation().provider !== "postgresql") return;
  await db()
    .$executeRaw`SELECT 1 FROM "Draft" WHERE "id" = ANY(${ids}) ORDER BY "id" FOR NO KEY UPDATE`;
}
