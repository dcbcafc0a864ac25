import { bundleChecks } from "@/server/checks/bundle-checks";
import { importChecks } from "@/server/checks/import-checks";
import { createNodeSandbox } from "@/server/checks/node-sandbox";
import { grade } from "@/sandbox/run-checks";
import type { ScoredReport } from "@/domain/reports/report";
import { EXERCISE } from "../../fixtures/resilience/corpus";

export const sandbox = createNodeSandbox();
export const suite = await importChecks(await bundleChecks(EXERCISE));

/** Grades on this thread, with no wall clock. */
export const gradeHere = (source: string) => grade(sandbox, suite, source);

export const scoreOf = ({ criteria }: ScoredReport) =>
  criteria.reduce((sum, { score }) => sum + score, 0);

export const lostCriteria = ({ criteria }: ScoredReport) =>
  criteria.filter(({ score, max }) => score < max).map(({ id }) => id);

export const complaints = ({ checks }: ScoredReport) =>
  checks
    .filter(({ passed, criterion }) => !passed && criterion !== "advice")
    .map(({ id, scenario, message }) => `${id} in ${scenario}: ${message}`);
