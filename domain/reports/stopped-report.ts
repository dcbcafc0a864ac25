import type { Report } from "./report";

const TOO_SLOW =
  "L’exécution a pris trop de temps et a été interrompue : cherchez une opération démesurée (très grand tableau, très grand nombre) ou une expression trop imbriquée.";

/** The report of a run that was ended from outside, and so left nothing to show. */
export function stoppedReport(checksHash: string, message = TOO_SLOW): Report {
  return {
    version: 1,
    checksHash,
    status: "limit_exceeded",
    console: [],
    problems: [{ kind: "limit", message }],
    headings: {},
    checks: [],
    scenarios: [],
  };
}
