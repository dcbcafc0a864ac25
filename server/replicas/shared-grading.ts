import { Logger, makeWorkerUtils, run, type Runner } from "graphile-worker";
import { checkSubmission } from "../checks/check-submission";
import { POOL_SIZE, startPool } from "../checks/pool";
import { db } from "../db/client";
import { createPostgresPool } from "../db/postgres-pool";
import { events } from "../events";
import { log } from "../log";
import { repeat } from "../repeat";

/** Longer than a run that is stopped twice, so that a job under way is seldom offered again. */
const OVERDUE_MS = 5000;
const WATCH_MS = 3000;

const logger = new Logger(() => (level, message) => {
  if (String(level) === "error") log.warn({ message }, "graphile-worker error");
});

/**
 * Grading across processes. A job is only a hint that a team has something pending: the
 * submissions are the record, and one that has waited is offered again, whoever holds its old job.
 */
export async function startSharedGrading(url: string): Promise<() => Promise<void>> {
  await startPool();
  const pgPool = createPostgresPool(url, POOL_SIZE + 3);
  const options = { pgPool, logger, noHandleSignals: true };
  const jobs = await makeWorkerUtils(options);
  await jobs.migrate();

  // The key leaves one waiting job for each team, so that no team crowds out the others.
  async function offer(teamIds: string[]): Promise<void> {
    const specs = teamIds.map((teamId) => ({
      identifier: "grade",
      payload: { teamId },
      jobKey: teamId,
      maxAttempts: 1,
    }));
    if (specs.length > 0) await jobs.addJobs(specs, true);
  }

  async function grade(payload: unknown): Promise<void> {
    const { teamId } = payload as { teamId: string };
    const [oldest, next] = await db().submission.findMany({
      where: { teamId, checkState: "pending" },
      orderBy: { createdAt: "asc" },
      select: { id: true },
      take: 2,
    });
    if (oldest) await checkSubmission(oldest.id);
    if (next) await offer([teamId]);
  }

  const failed = (err: unknown): void => log.warn({ err }, "grading is put off");
  let runner: Runner | undefined;
  const watch = repeat("grading watch", WATCH_MS, async () => {
    if (!runner) {
      // A failed job would keep its error, which may quote an answer, in the queue's table.
      const taskList = { grade: (payload: unknown) => grade(payload).catch(failed) };
      runner = await run({ ...options, taskList, concurrency: POOL_SIZE, parsedCronItems: [] });
      // graphile-worker gives up when the database goes away in the middle of a job.
      void runner.promise.catch(failed).then(() => (runner = undefined));
    }
    const overdue = await db().submission.groupBy({
      by: ["teamId"],
      where: { checkState: "pending", createdAt: { lt: new Date(Date.now() - OVERDUE_MS) } },
    });
    await offer(overdue.map(({ teamId }) => teamId));
  });

  const onStored = ({ teamId }: { teamId: string }): void => void offer([teamId]).catch(failed);
  events.on("submissionStored", onStored);
  return async () => {
    events.off("submissionStored", onStored);
    await watch.stop();
    await runner?.stop().catch(failed);
    await jobs.release();
    await pgPool.end();
  };
}
