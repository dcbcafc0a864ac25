import { type Actor, fullName } from "@/domain/accounts";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { cameAfterCorrige } from "@/domain/drafts/late-copy";
import { requireStudent } from "../access";
import { type ClassSession, db, type Prisma } from "../db/client";

/** The copies of the student's team, for every exercise, newest first. */
export async function listSubmissions(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<SubmissionSummary[]> {
  const { session, teamId } = await requireStudent(actor, sessionId);
  return summariesOf(session, { teamId });
}

/** Authorises nobody. */
export async function summariesOf(
  session: ClassSession,
  where: Prisma.SubmissionWhereInput & { teamId: string },
): Promise<SubmissionSummary[]> {
  const copies = await db().submission.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { draftSeq: "desc" }],
    omit: { answerJson: true, criteriaJson: true },
  });
  if (copies.length === 0) return [];
  const members = await db().enrollment.findMany({
    where: { teamId: where.teamId },
    select: {
      userId: true,
      corrigeShownAt: true,
      user: { select: { firstName: true, lastName: true } },
    },
  });
  const names = new Map(members.map(({ userId, user }) => [userId, fullName(user)]));
  return copies.map((copy) => ({
    id: copy.id,
    exerciseId: copy.exerciseId,
    kind: copy.kind,
    createdAt: +copy.createdAt,
    submittedBy: names.get(copy.submittedById ?? "") ?? null,
    checking: copy.checkState === "pending",
    accepted: copy.acceptedAt !== null,
    afterCorrige: copy.kind === "late" && cameAfterCorrige(copy.createdAt, session, members),
  }));
}
