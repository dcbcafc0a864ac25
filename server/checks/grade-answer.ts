import type { Grading, Report } from "@/domain/reports/report";
import { stoppedReport } from "@/domain/reports/stopped-report";
import { bundleChecks, type ChecksBundle } from "./bundle-checks";
import { checksFolder } from "./checks-folder";
import { runInPool } from "./pool";

export async function visibleReport(bundle: ChecksBundle, source: string): Promise<Report> {
  return (await runInPool("visible", { bundle, source })) ?? stoppedReport(bundle.hash);
}

export async function gradeWith(bundle: ChecksBundle, source: string): Promise<Grading> {
  const reachedHidden = new Int32Array(new SharedArrayBuffer(4));
  const grading = await runInPool("full", { bundle, source, reachedHidden });
  if (grading) return grading;
  const stopped = stoppedReport(bundle.hash);
  return {
    // That a hidden check stalled is itself a hidden result.
    visible: Atomics.load(reachedHidden, 0) ? await visibleReport(bundle, source) : stopped,
    full: { ...stopped, criteria: (await runInPool("blank", { bundle, source: "" })) ?? [] },
    needsReview: true,
  };
}

/** Runs all of an exercise's checks. A bad answer is a result: only faulty checks throw. */
export async function gradeInFolder(exerciseFolder: string, source: string): Promise<Grading> {
  return gradeWith(await bundleChecks(exerciseFolder), source);
}

export async function gradeAnswer(
  moduleId: string,
  exerciseId: string,
  source: string,
): Promise<Grading> {
  return gradeInFolder(checksFolder(exerciseId, moduleId), source);
}
