import { type Answer, CODE_KEY } from "@/domain/answers/answer";
import type { Grading } from "@/domain/reports/report";
import type { Prisma } from "../db/client";
import { sharedTransaction } from "../db/shared-transaction";
import { packReport } from "./packed-report";

export function sourceOf({ answerJson }: { answerJson: string }): string {
  return (JSON.parse(answerJson) as Answer).texts[CODE_KEY] ?? "";
}

export interface GradingColumns {
  checkState: "done" | "review";
  checksHash: string;
  criteriaJson: string;
}

export interface StoredGrading {
  columns: GradingColumns;
  report: Record<"visible" | "full", Uint8Array<ArrayBuffer>>;
}

export function toStored({ visible, full, needsReview }: Grading): StoredGrading {
  return {
    columns: {
      checkState: needsReview ? "review" : "done",
      checksHash: full.checksHash,
      criteriaJson: JSON.stringify(full.criteria),
    },
    report: { visible: packReport(visible), full: packReport(full) },
  };
}

/** Stores nothing, and says so, if the submission is gone or no longer matches `where`. */
export function storeGrading(
  where: Prisma.SubmissionWhereInput & { id: string },
  { columns, report }: StoredGrading,
): Promise<boolean> {
  return sharedTransaction(async (tx) => {
    const { count } = await tx.submission.updateMany({ where, data: columns });
    if (count === 0) return false;
    await tx.submissionReport.upsert({
      where: { submissionId: where.id },
      create: { submissionId: where.id, ...report },
      update: report,
      select: { submissionId: true },
    });
    return true;
  });
}
