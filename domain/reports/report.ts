export type ReportStatus = "graded" | "compile_error" | "limit_exceeded";

export interface CriterionScore {
  id: string;
  /** In points, not hundredths. */
  score: number;
  max: number;
}

/** The criterion of checks that carry no points. */
export const ADVICE = "advice";

export interface CheckResult {
  id: string;
  criterion: string;
  title: string;
  passed: boolean;
  /** Why it failed: what was expected, what happened and when. */
  message?: string;
  /** What the check asks for, whatever its outcome. */
  explanation?: string;
  /** The id of the scenario that shows it best. */
  scenario?: string;
  hidden?: true;
}

export interface ConsoleLine {
  level: "log" | "warn" | "error";
  text: string;
}

/** Something that went wrong in the answer's own code. */
export interface Problem {
  kind: "compile" | "error" | "unhandled_rejection" | "limit";
  message: string;
  /** From 1, in the student's source. */
  line?: number;
}

/** What a scenario recorded. `kind` picks the component that draws it. */
export interface Trace {
  kind: string;
}

export interface Scenario {
  id: string;
  title: string;
  console: ConsoleLine[];
  problems: Problem[];
  trace?: Trace;
  hidden?: true;
}

/** What one set of checks says of one answer. */
export interface Report {
  version: 1;
  checksHash: string;
  status: ReportStatus;
  /** What compiling the answer and running its top-level code gave. */
  console: ConsoleLine[];
  problems: Problem[];
  /** The heading of each criterion, in order. */
  headings: Record<string, string>;
  checks: CheckResult[];
  scenarios: Scenario[];
}

export interface ScoredReport extends Report {
  criteria: CriterionScore[];
}

export interface Grading {
  /** The visible checks alone: all that a student may see before the corrigé. */
  visible: Report;
  full: ScoredReport;
  /** The wall clock stopped the run twice: an instructor decides, and the scores are no mark. */
  needsReview: boolean;
}

/** The problems of a report: the first of each kind on each line. */
export function problemsOf(report: Pick<Report, "problems" | "scenarios">): Problem[] {
  const all = [...report.problems, ...report.scenarios.flatMap(({ problems }) => problems)];
  const key = ({ kind, line, message }: Problem): string => `${kind}:${line ?? message}`;
  return all.filter(
    (problem, index) => all.findIndex((other) => key(other) === key(problem)) === index,
  );
}
