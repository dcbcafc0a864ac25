import { countedSubmission, standingSubmissions, type SubmissionFacts } from "./counted-submission";

function isWaiting({ kind, acceptedAt }: SubmissionFacts): boolean {
  return kind === "late" && !acceptedAt;
}

/** The newest late version that an instructor may still accept. */
export function lateVersion<T extends SubmissionFacts>(submissions: T[]): T | undefined {
  // Once time is added, the same text may have been handed in since.
  const [newest] = submissions.toSorted(
    (a, b) => b.draftSeq - a.draftSeq || Number(isWaiting(a)) - Number(isWaiting(b)),
  );
  return newest && isWaiting(newest) ? newest : undefined;
}

/**
 * What a grader is shown, the counted copy first. An automatic copy comes with the one that the
 * team handed in, whichever counts. `gradedId` is the copy that was graded, if another counts now.
 */
export function shownVersions<T extends SubmissionFacts & { id: string }>(
  submissions: T[],
  gradedId?: string,
): T[] {
  const candidates = [
    countedSubmission(submissions),
    ...standingSubmissions(submissions),
    submissions.find(({ id }) => id === gradedId),
    lateVersion(submissions),
  ];
  return [...new Set(candidates)].filter((version) => version !== undefined);
}
