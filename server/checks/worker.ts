import type { CriterionScore, Grading, Report } from "@/domain/reports/report";
import { grade, runVisible } from "@/sandbox/run-checks";
import { scoreOf } from "@/sandbox/score";
import type { CellTask, PlayedCell } from "../lessons/play-cell";
import { lowerThreadPriority } from "../thread-priority";
import type { ChecksBundle } from "./bundle-checks";
import { importChecks } from "./import-checks";
import { createNodeSandbox } from "./node-sandbox";
import { onTheClock, type BusyFlag } from "./wall-clock";

export interface Task {
  bundle: ChecksBundle;
  source: string;
  busy: BusyFlag;
}

interface FullTask extends Task {
  /** A shared word, set once the visible checks are over. */
  reachedHidden: Int32Array;
}

lowerThreadPriority();

const sandbox = createNodeSandbox();

export async function full({ bundle, source, busy, reachedHidden }: FullTask): Promise<Grading> {
  const suite = await importChecks(bundle);
  return onTheClock(sandbox, busy, () =>
    grade(sandbox, suite, source, () => Atomics.store(reachedHidden, 0, 1)),
  );
}

export async function visible({ bundle, source, busy }: Task): Promise<Report> {
  const suite = await importChecks(bundle);
  return onTheClock(sandbox, busy, () => runVisible(sandbox, suite, source));
}

export async function cell({ busy, ...task }: CellTask & Pick<Task, "busy">): Promise<PlayedCell> {
  const { playCell } = await import("../lessons/play-cell");
  return onTheClock(sandbox, busy, () => playCell(sandbox, task));
}

/** The criteria with no point earned. It runs no answer. */
export async function blank({ bundle }: Task): Promise<CriterionScore[]> {
  return scoreOf((await importChecks(bundle)).hidden.awards, []);
}

/** Piscina wants a default task, and this one shows that a worker can start. */
export default function ping(): void {}
