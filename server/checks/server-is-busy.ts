import { performance } from "node:perf_hooks";

const WINDOW_MS = 250;
const BUSY_SHARE = 0.7;

let since = performance.eventLoopUtilization();
let wasBusy = false;

/** Whether the thread that answers requests has had little rest of late. */
export function serverIsBusy(): boolean {
  const { idle, active, utilization } = performance.eventLoopUtilization(since);
  if (idle + active >= WINDOW_MS) {
    wasBusy = utilization > BUSY_SHARE;
    since = performance.eventLoopUtilization();
  }
  return wasBusy;
}
