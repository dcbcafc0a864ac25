import type { SubmissionSummary } from "@/domain/drafts/versions";

export const COPY_LABELS: Record<SubmissionSummary["kind"], string> = {
  manual: "Copie rendue",
  automatic: "Copie rendue automatiquement",
  late: "Version tardive",
};

/** The newest copy that was handed in, from a list that is newest first. */
export function latestCopy(
  copies: SubmissionSummary[] | null,
  exerciseId: string,
): SubmissionSummary | undefined {
  return copies?.find(
    (copy) => copy.exerciseId === exerciseId && (copy.kind !== "late" || copy.accepted),
  );
}
