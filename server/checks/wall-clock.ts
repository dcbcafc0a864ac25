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

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Time that the machine gave to other processes is not counted, so that its load stops no answer. */
export function startWallClock(): WallClock {
  const busy = new Int32Array(new SharedArrayBuffer(4));
  const controller = new AbortController();
  let last = { wall: performance.now(), cpu: cpuMs() };
  let spent = 0;
  const timer = setInterval(() => {
    const now = { wall: performance.now(), cpu: cpuMs() };
    if (Atomics.load(busy, 0))
      spent += Math.min(now.wall - last.wall, now.cpu - last.cpu, LONGEST_SAMPLE_MS);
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
