import type { Report } from "@/domain/reports/report";
import { LimitExceeded } from "./limits";

/** The report of a run that the wall clock ended. */
export function timedOutReport(checksHash: string): Report {
  return {
    version: 1,
    checksHash,
    status: "limit_exceeded",
    console: [],
    problems: [{ kind: "limit", message: new LimitExceeded("wall_clock").message }],
    headings: {},
    checks: [],
    scenarios: [],
  };
}
