import os from "node:os";
import path from "node:path";
import { Piscina } from "piscina";
import { packageRoot } from "@/server/package-root";
import { singleton } from "@/server/singleton";
import { Turns } from "./turns";
import { startWallClock } from "./wall-clock";
import type * as worker from "./worker";

type TaskName = "full" | "visible" | "blank" | "cell";
type TaskOf<Name extends TaskName> = Omit<Parameters<(typeof worker)[Name]>[0], "busy">;
type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof worker)[Name]>>;

/** Two at least, so that one runaway answer does not hold up the next. */
export const POOL_SIZE = Math.max(2, Math.min(4, os.availableParallelism() - 1));

function pool(): { workers: Piscina; turns: Turns } {
  return singleton("checksPool", () => ({
    workers: new Piscina({
      filename: path.join(packageRoot(), "dist", "checks-worker.js"),
      minThreads: 1,
      maxThreads: POOL_SIZE,
      idleTimeout: Infinity,
      // A worker blocked between tasks could not finish what a service left running.
      atomics: "disabled",
      recordTiming: false,
      // Workers get none of the server's secrets.
      env: {},
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 512, stackSizeMb: 4 },
    }).on("error", () => {
      // An idle worker died. Piscina replaces it; a busy one rejects its task.
    }),
    turns: new Turns(POOL_SIZE),
  }));
}

async function attempt<Name extends TaskName>(
  name: Name,
  task: TaskOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const clock = startWallClock();
  try {
    return (await pool().workers.run(
      { ...task, busy: clock.busy },
      { name, signal: clock.signal },
    )) as ResultOf<Name>;
  } catch (error) {
    if (clock.signal.aborted) return undefined;
    throw error;
  } finally {
    clock.stop();
  }
}

/** Gives nothing when the wall clock stopped the run twice, the second time with no other running. */
export async function runInPool<Name extends TaskName>(
  name: Name,
  task: TaskOf<Name>,
): Promise<ResultOf<Name> | undefined> {
  const run = (): Promise<ResultOf<Name> | undefined> => attempt(name, task);
  return (await pool().turns.take(false, run)) ?? pool().turns.take(true, run);
}

/** Resolves once a worker has loaded the sandbox. Idle workers keep no process alive. */
export async function startPool(): Promise<void> {
  await pool().workers.run(undefined);
}
