import { setImmediate as nextTurn } from "node:timers/promises";
import { type Database, inTransaction, transaction } from "./client";
import { databaseLocation } from "./location";

type Work<T> = (tx: Database) => Promise<T>;

let gathering: { works: Work<unknown>[]; committed: Promise<unknown[]> } | undefined;

/**
 * For small writes that a whole class makes at once. A SQLite commit stops the process until the
 * disk answers, so the writes of one turn of the event loop share one. `work` may run twice.
 */
export async function sharedTransaction<T>(work: Work<T>): Promise<T> {
  if (inTransaction() || databaseLocation().provider !== "sqlite") return transaction(work);
  const { works, committed } = (gathering ??= gather());
  const place = works.push(work) - 1;
  try {
    return (await committed)[place] as T;
  } catch (error) {
    // One failure undid them all: alone, each meets its own outcome.
    if (works.length > 1) return transaction(work);
    throw error;
  }
}

function gather(): NonNullable<typeof gathering> {
  const works: Work<unknown>[] = [];
  const committed = nextTurn().then(() => {
    gathering = undefined;
    return transaction(async (tx) => {
      const results = [];
      for (const work of works) results.push(await work(tx));
      return results;
    });
  });
  return { works, committed };
}
