import { setTimeout as delay } from "node:timers/promises";
import { db } from "../db/client";
import { events } from "../events";
import { log } from "../log";
import { repeat } from "../repeat";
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

/** The oldest pending submission of each team that is not in `busyTeams`. */
async function nextRound(busyTeams: string[]): Promise<{ id: string; teamId: string }[]> {
  const pending = await db().submission.findMany({
    where: { checkState: "pending", teamId: { notIn: busyTeams } },
    orderBy: { createdAt: "asc" },
    select: { id: true, teamId: true },
    take: ROUND_SIZE,
  });
  const seen = new Set<string>();
  return pending.filter(({ teamId }) => !seen.has(teamId) && seen.add(teamId));
}

/**
 * Pending submissions are the queue, those of an earlier run included. It goes round the teams,
 * one submission each. Resolves once a worker is ready.
 */
export async function startGrader(): Promise<() => Promise<void>> {
  await startPool();
  const inFlight = new Map<string, Promise<void>>();
  let round: Awaited<ReturnType<typeof nextRound>> = [];
  let stopped = false;

  const filling = repeat("grading queue", POLL_MS, async () => {
    if (round.length === 0) round = await nextRound([...inFlight.keys()]);
    const most = serverIsBusy() ? IN_FLIGHT_WHEN_BUSY : MOST_IN_FLIGHT;
    const room = stopped ? 0 : Math.max(0, most - inFlight.size);
    for (const { id, teamId } of round.splice(0, room)) inFlight.set(teamId, check(id, teamId));
  });

  async function check(id: string, teamId: string): Promise<void> {
    try {
      await checkSubmission(id);
      inFlight.delete(teamId);
      filling.nudge();
    } catch (error) {
      inFlight.delete(teamId);
      log.error({ err: error, submissionId: id }, "a report could not be stored");
    }
  }

  events.on("submissionStored", filling.nudge);
  return async () => {
    stopped = true;
    events.off("submissionStored", filling.nudge);
    // What is not stored in time stays pending, for the next start.
    await Promise.race([
      Promise.all([filling.stop(), ...inFlight.values()]),
      delay(LAST_WRITES_MS, 0, { ref: false }),
    ]);
  };
}
