import type { Actor } from "@/domain/accounts";
import type { Answer } from "@/domain/answers/answer";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { db } from "../db/client";

/** What was handed in, for its team or its instructors. */
export async function readSubmission(
  actor: Actor,
  { submissionId }: { submissionId: string },
): Promise<Answer> {
  const copy = await db().submission.findUnique({
    where: { id: submissionId },
    select: { teamId: true, answerJson: true, team: { select: { sessionId: true } } },
  });
  if (!copy) throw forbidden();
  const { sessionId } = copy.team;
  if (actor.role !== "student") await requireTeacher(actor, sessionId);
  else if ((await requireStudent(actor, sessionId)).teamId !== copy.teamId) throw forbidden();
  return JSON.parse(copy.answerJson) as Answer;
}
