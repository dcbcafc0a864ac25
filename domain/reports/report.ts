export type ReportStatus = "graded" | "compile_error" | "limit_exceeded";

export interface CriterionScore {
  id: string;
  /** In points, not hundredths. */
  score: number;
  max: number;
}

export interface CheckResult {
  id: string;
  criterion: string;
  title: string;
  passed: boolean;
  message?: string;
}

/** What one set of checks says of one answer. */
export interface Report {
  version: 1;
  checksHash: string;
  status: ReportStatus;
  checks: CheckResult[];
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
