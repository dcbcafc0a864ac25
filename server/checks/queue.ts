import { setTimeout as delay } from "node:timers/promises";
import { db } from "../db/client";
import { events } from "../events";
import { log } from "../log";
import { checkSubmission } from "./check-submission";
import { startPool } from "./pool";
import { serverIsBusy } from "./server-is-busy";

/** More than the pool runs at once, so that answers waiting for their second try hold nobody up. */
const MOST_IN_FLIGHT = 32;
/** When a whole class submits, receipts and saves go first: a verdict can wait a few seconds. */
const IN_FLIGHT_WHEN_BUSY = 1;
const ROUND_SIZE = 500;
/** Finds what another process stored, and what a failed write left pending. */
const POLL_MS = 2000;
const LAST_WRITES_MS = 1000;

/** Pending submissions are the queue. It goes round the teams, one submission each. */
class Queue {
  private readonly inFlight = new Map<string, Promise<void>>();
  private round: { id: string; teamId: string }[] = [];
  private filling = false;
  private woken = false;
  private stopped = false;

  wake(): void {
    this.woken = true;
    if (this.filling) return;
    this.filling = true;
    void this.fill()
      .catch((error: unknown) => log.error({ err: error }, "pending submissions could not be read"))
      .finally(() => {
        this.filling = false;
        if (this.woken && !this.stopped) this.wake();
      });
  }

  /** What is not stored in time stays pending, for the next start. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.race([
      Promise.all(this.inFlight.values()),
      delay(LAST_WRITES_MS, 0, { ref: false }),
    ]);
  }

  private async fill(): Promise<void> {
    this.woken = false;
    if (this.stopped) return;
    if (this.round.length === 0) {
      this.round = await db().submission.findMany({
        where: { checkState: "pending", teamId: { notIn: [...this.inFlight.keys()] } },
        orderBy: { createdAt: "asc" },
        select: { id: true, teamId: true },
        take: ROUND_SIZE,
      });
      const seen = new Set<string>();
      this.round = this.round.filter(({ teamId }) => !seen.has(teamId) && seen.add(teamId));
    }
    const most = serverIsBusy() ? IN_FLIGHT_WHEN_BUSY : MOST_IN_FLIGHT;
    const room = this.stopped ? 0 : Math.max(0, most - this.inFlight.size);
    for (const { id, teamId } of this.round.splice(0, room))
      this.inFlight.set(teamId, this.check(id, teamId));
  }

  private async check(id: string, teamId: string): Promise<void> {
    try {
      await checkSubmission(id);
      this.inFlight.delete(teamId);
      this.wake();
    } catch (error) {
      this.inFlight.delete(teamId);
      log.error({ err: error, submissionId: id }, "a report could not be stored");
    }
  }
}

/** Resolves once a worker is ready, and takes up whatever an earlier run left pending. */
export async function startGrader(): Promise<() => Promise<void>> {
  await startPool();
  const queue = new Queue();
  const wake = (): void => queue.wake();
  const poll = setInterval(wake, POLL_MS);
  events.on("submissionStored", wake);
  wake();
  return () => {
    clearInterval(poll);
    events.off("submissionStored", wake);
    return queue.stop();
  };
}
