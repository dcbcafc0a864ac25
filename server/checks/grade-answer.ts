import type { Grading, Report } from "@/domain/reports/report";
import { timedOutReport } from "@/sandbox/timed-out";
import { bundleChecks } from "./bundle-checks";
import { checksFolder } from "./checks-folder";
import { runInPool } from "./pool";

/** Runs all of an exercise's checks. A bad answer is a result: only faulty checks throw. */
export async function gradeInFolder(exerciseFolder: string, source: string): Promise<Grading> {
  const bundle = await bundleChecks(exerciseFolder);
  const grading = await runInPool("full", { bundle, source });
  if (grading) return grading;
  const visible = timedOutReport(bundle.hash);
  const criteria = (await runInPool("blank", { bundle, source: "" })) ?? [];
  return { visible, full: { ...visible, criteria }, needsReview: true };
}

export async function runVisibleInFolder(exerciseFolder: string, source: string): Promise<Report> {
  const bundle = await bundleChecks(exerciseFolder);
  return (await runInPool("visible", { bundle, source })) ?? timedOutReport(bundle.hash);
}

export async function gradeAnswer(
  moduleId: string,
  exerciseId: string,
  source: string,
): Promise<Grading> {
  return gradeInFolder(checksFolder(exerciseId, moduleId), source);
}
