import { countedSubmission } from "@/domain/grading/counted-submission";
import { emptyMarks } from "@/domain/grading/edit-marks";
import type { Marks } from "@/domain/grading/marks";
import type { CheckedCopy } from "@/domain/grading/score-copy";
import type { CriterionScore } from "@/domain/reports/report";
import { db, type Prisma } from "../db/client";

const FACTS = {
  id: true,
  teamId: true,
  exerciseId: true,
  kind: true,
  draftSeq: true,
  acceptedAt: true,
  checkState: true,
  criteriaJson: true,
} satisfies Prisma.SubmissionSelect;

export type SubmissionRow = Prisma.SubmissionGetPayload<{ select: typeof FACTS }>;

/** What one team handed in for one exercise, and what graders made of it. */
export interface Copy {
  teamId: string;
  exerciseId: string;
  submissions: SubmissionRow[];
  /** Null when there is only a late version, not accepted. */
  counted: CheckedCopy | null;
  marks: Marks;
}

export interface CopyScope {
  sessionId: string;
  exerciseId?: string;
  teamIds?: string[];
}

export function copyKey({ teamId, exerciseId }: { teamId: string; exerciseId: string }): string {
  return `${teamId}/${exerciseId}`;
}

export function checkedCopyOf({ id, checkState, criteriaJson }: SubmissionRow): CheckedCopy {
  return { id, checkState, criteria: JSON.parse(criteriaJson ?? "[]") as CriterionScore[] };
}

export function storedMarks(grade: { marksJson: string; comment: string }): Marks {
  return { ...(JSON.parse(grade.marksJson) as Marks), comment: grade.comment };
}

export function marksColumns({ comment, ...marks }: Marks): { marksJson: string; comment: string } {
  return { marksJson: JSON.stringify(marks), comment };
}

/** By `copyKey`, in two queries and with no answer loaded. Authorises nobody. */
export async function loadCopies({
  sessionId,
  exerciseId,
  teamIds,
}: CopyScope): Promise<Map<string, Copy>> {
  const where = {
    exerciseId,
    team: { sessionId, id: teamIds && { in: teamIds }, members: { some: {} } },
  };
  const submissions = await db().submission.findMany({ where, select: FACTS });
  const grades = await db().grade.findMany({
    where,
    select: { teamId: true, exerciseId: true, marksJson: true, comment: true },
  });

  const copies = new Map<string, Copy>();
  for (const submission of submissions) {
    const { teamId, exerciseId } = submission;
    const copy = copies.get(copyKey(submission)) ?? {
      teamId,
      exerciseId,
      submissions: [],
      counted: null,
      marks: emptyMarks(),
    };
    copy.submissions.push(submission);
    copies.set(copyKey(submission), copy);
  }
  for (const copy of copies.values()) {
    const counted = countedSubmission(copy.submissions);
    copy.counted = counted ? checkedCopyOf(counted) : null;
  }
  for (const grade of grades) {
    const copy = copies.get(copyKey(grade));
    if (copy) copy.marks = storedMarks(grade);
  }
  return copies;
}
