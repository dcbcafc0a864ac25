import type { CriterionScore } from "@/domain/reports/report";
import { toHundredths } from "./points";

export interface SubmissionFacts {
  kind: "manual" | "automatic" | "late";
  draftSeq: number;
  acceptedAt: Date | null;
  checkState: "none" | "pending" | "done" | "review";
  criteriaJson: string | null;
}

function checkedScore({ criteriaJson }: SubmissionFacts): number {
  const criteria = JSON.parse(criteriaJson ?? "[]") as CriterionScore[];
  return criteria.reduce((sum, { score }) => sum + toHundredths(score), 0);
}

function isAtLeastAsGood(automatic: SubmissionFacts, chosen: SubmissionFacts): boolean {
  if (automatic.checkState === "none") return true;
  const comparable = automatic.checkState === "done" && chosen.checkState === "done";
  return comparable && checkedScore(automatic) >= checkedScore(chosen);
}

/** It came from an earlier team of a member, through pairing or splitting. */
function isInherited({ draftSeq }: SubmissionFacts): boolean {
  return draftSeq < 0;
}

function contenders<T extends SubmissionFacts>(submissions: T[]): { chosen: T[]; automatic?: T } {
  const newestFirst = submissions.toSorted((a, b) => b.draftSeq - a.draftSeq);
  const own = newestFirst.filter((submission) => !isInherited(submission));
  const handedIn = own.find(({ kind, acceptedAt }) => kind === "manual" || acceptedAt);
  const automatic = own.find(({ kind }) => kind === "automatic");
  return {
    chosen: handedIn ? [handedIn] : newestFirst.filter(isInherited),
    automatic: automatic && automatic.draftSeq > (handedIn?.draftSeq ?? -1) ? automatic : undefined,
  };
}

/** The copies among which the counted one is. Unlike that one, they say nothing of hidden checks. */
export function standingSubmissions<T extends SubmissionFacts>(submissions: T[]): T[] {
  const { chosen, automatic } = contenders(submissions);
  return automatic ? [automatic, ...chosen] : chosen;
}

/**
 * The copy that is marked, among one team's submissions for one exercise. It is the last that the
 * team handed in, or that an instructor accepted late, or else the best that it inherited, unless a
 * newer automatic copy does no worse. For code this depends on hidden checks, so it is as private
 * as they are.
 */
export function countedSubmission<T extends SubmissionFacts>(submissions: T[]): T | undefined {
  const { chosen, automatic } = contenders(submissions);
  const merit = (copy: T): number => (copy.checkState === "done" ? checkedScore(copy) : -1);
  const [best] = chosen.toSorted((a, b) => merit(b) - merit(a));
  return automatic && (!best || isAtLeastAsGood(automatic, best)) ? automatic : best;
}
