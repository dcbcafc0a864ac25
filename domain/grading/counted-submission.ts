import type { CriterionScore } from "@/domain/reports/report";

export interface SubmissionFacts {
  kind: "manual" | "automatic" | "late";
  draftSeq: number;
  acceptedAt: Date | null;
  checkState: "none" | "pending" | "done" | "review";
  criteriaJson: string | null;
}

function checkedScore({ criteriaJson }: SubmissionFacts): number {
  const criteria = JSON.parse(criteriaJson ?? "[]") as CriterionScore[];
  return criteria.reduce((sum, { score }) => sum + Math.round(score * 100), 0);
}

function isAtLeastAsGood(automatic: SubmissionFacts, chosen: SubmissionFacts): boolean {
  if (automatic.checkState === "none") return true;
  const comparable = automatic.checkState === "done" && chosen.checkState === "done";
  return comparable && checkedScore(automatic) >= checkedScore(chosen);
}

/**
 * The copy that is marked, among one team's submissions for one exercise. It is the last that the
 * team handed in, or that an instructor accepted late, unless a newer automatic copy does no worse.
 * For code this depends on hidden checks, so it is as private as they are.
 */
export function countedSubmission<T extends SubmissionFacts>(submissions: T[]): T | undefined {
  const newestFirst = submissions.toSorted((a, b) => b.draftSeq - a.draftSeq);
  const chosen = newestFirst.find(({ kind, acceptedAt }) => kind === "manual" || acceptedAt);
  const automatic = newestFirst.find(({ kind }) => kind === "automatic");
  if (!chosen || !automatic) return chosen ?? automatic;
  return automatic.draftSeq > chosen.draftSeq && isAtLeastAsGood(automatic, chosen)
    ? automatic
    : chosen;
}
