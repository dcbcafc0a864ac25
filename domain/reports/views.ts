import type { Hundredths } from "../grading/rubric";
import type { Mark } from "../grading/student-marks";
import type { Report, ScoredReport } from "./report";

/** A submission's report, as much of it as the reader may see. Null while it is being checked. */
export type SubmissionReport = Report | ScoredReport | null;

export interface ReportedCode {
  source: string;
  report: Report | null;
}

export interface ComparedCode {
  reference: ReportedCode;
  /** The copy that counts, if the reader is a student who handed one in. */
  own: ReportedCode | null;
}

export interface ChecksStanding {
  exerciseId: string;
  title: string;
  /** The version on disk, or why it cannot be loaded. */
  checks: { hash: string } | { fault: string };
  copies: number;
  /** Checked with another version, or left to the instructor. */
  outdated: number;
}

export interface CheckedMark {
  /** Null when the checks gave no points to trust. */
  checked: Hundredths | null;
  mark: Mark;
}

export interface RerunPreview {
  checksHash: string;
  moves: { userId: string; name: string; before: CheckedMark; after: CheckedMark }[];
  unchanged: number;
}
