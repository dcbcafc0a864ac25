import type { Actor } from "@/domain/accounts";
import type { Answer } from "@/domain/answers/answer";
import { forbidden, requireTeacher } from "../access";
import { db } from "../db/client";

/** What was handed in, for its team or its instructors. */
export async function readSubmission(
  actor: Actor,
  { submissionId }: { submissionId: string },
): Promise<Answer> {
  const isStudent = actor.role === "student";
  const copy = await db().submission.findFirst({
    where: { id: submissionId, team: isStudent ? { members: { some: { userId: actor.id } } } : {} },
    select: { answerJson: true, team: !isStudent && { select: { sessionId: true } } },
  });
  if (!copy) throw forbidden();
  if (!isStudent) await requireTeacher(actor, copy.team.sessionId);
  return JSON.parse(copy.answerJson) as Answer;
}
