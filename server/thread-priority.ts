import os from "node:os";
import { isMainThread } from "node:worker_threads";

/** For workers, so that saves and pages go first. Only Linux sets a priority thread by thread. */
export function lowerThreadPriority(): void {
  if (isMainThread || process.platform !== "linux") return;
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
}
