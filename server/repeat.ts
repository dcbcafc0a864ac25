import { log } from "./log";

export interface Repeating {
  /** Runs the task now, or again as soon as the run under way ends. */
  nudge: () => void;
  stop: () => Promise<void>;
}

/** Runs `task` at once, then after each pause. Runs never overlap, and a failure is only logged. */
export function repeat(name: string, pauseMs: number, task: () => Promise<void>): Repeating {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let wanted = false;
  let stopped = false;

  function nudge(): void {
    if (stopped) return;
    wanted = running !== undefined;
    clearTimeout(timer);
    running ??= task()
      .catch((err: unknown) => log.error({ err }, `${name} failed`))
      .then(() => {
        running = undefined;
        timer = setTimeout(nudge, wanted ? 0 : pauseMs).unref();
      });
  }

  nudge();
  return {
    nudge,
    async stop() {
      stopped = true;
      await running;
    },
  };
}
