import type { Answer } from "../answers/answer";

export const VERSION_LABELS = {
  periodic: "Sauvegarde automatique",
  deletion: "Avant une suppression",
} as const;

export type VersionReason = keyof typeof VERSION_LABELS;

/** An entry of a draft's history. Times are epoch milliseconds. */
export interface VersionSummary {
  id: string;
  reason: VersionReason;
  createdAt: number;
}

export interface SubmissionSummary {
  /** Also the receipt's number. */
  id: string;
  exerciseId: string;
  kind: "manual" | "automatic" | "late";
  createdAt: number;
  /** The name of whoever pressed « Rendre ». */
  submittedBy: string | null;
  /** Its checks have not finished. */
  checking: boolean;
  /** For a late copy: an instructor has accepted it. */
  accepted: boolean;
  /** For a late copy: it arrived after a member of the team could read a corrigé. */
  afterCorrige: boolean;
  /** Pushed with a receipt, so that a class that hands in does not read every copy back. */
  answer?: Answer;
}
