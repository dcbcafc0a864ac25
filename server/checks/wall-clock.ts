import { performance } from "node:perf_hooks";
import { WALL_CLOCK_MS } from "@/sandbox/limits";
import type { Sandbox } from "@/sandbox/sandbox";

/** One shared word, which is 1 while a worker runs an answer and 0 while it loads or waits. */
export type BusyFlag = Int32Array;

export interface WallClock {
  busy: BusyFlag;
  /** Fires once the answer has run for too long. */
  signal: AbortSignal;
  stop: () => void;
}

const SAMPLE_MS = 20;
/** A late sample says that this thread was held up, and nothing of the worker. */
const LONGEST_SAMPLE_MS = 100;

/** So that a runaway answer still ends on a machine that gives it no time at all. */
const LEAST_SHARE = 0.05;

/** The wall clock, and about what the workers have used: the process's CPU time, less this thread's. */
function readClocks(): { wall: number; cpu: number } {
  const { user, system } = process.cpuUsage();
  return {
    wall: performance.now(),
    cpu: (user + system) / 1000 - performance.eventLoopUtilization().active,
  };
}

/** Time that the machine gave to pages or other processes is not counted, so that load stops no answer. */
export function startWallClock(): WallClock {
  const busy = new Int32Array(new SharedArrayBuffer(4));
  const controller = new AbortController();
  let last = readClocks();
  let spent = 0;
  const timer = setInterval(() => {
    const now = readClocks();
    const elapsed = Math.min(now.wall - last.wall, LONGEST_SAMPLE_MS);
    if (Atomics.load(busy, 0))
      spent += Math.max(Math.min(elapsed, now.cpu - last.cpu), elapsed * LEAST_SHARE);
    last = now;
    if (spent >= WALL_CLOCK_MS) controller.abort();
  }, SAMPLE_MS);
  return { busy, signal: controller.signal, stop: () => clearInterval(timer) };
}

/** The worker's side: the clock runs during `work`, except while the sandbox waits for its host. */
export async function onTheClock<Value>(
  sandbox: Sandbox,
  busy: BusyFlag,
  work: () => Promise<Value>,
): Promise<Value> {
  sandbox.onWait = (waiting) => Atomics.store(busy, 0, waiting ? 0 : 1);
  sandbox.onWait(false);
  try {
    return await work();
  } finally {
    sandbox.onWait(true);
  }
}
