import type { Actor } from "@/domain/accounts";
import { isRefusal } from "@/domain/refusal";
import type { SubmissionReport } from "@/domain/reports/views";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { db } from "../db/client";
import { unpackReport } from "./packed-report";

async function passesGate(actor: Actor, sessionId: string, exerciseId: string): Promise<boolean> {
  try {
    await readPrivateExercise(actor, sessionId, exerciseId);
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** The full report for whoever may read the corrigé; for the team until then, the visible checks. */
export async function readReport(
  actor: Actor,
  { submissionId }: { submissionId: string },
): Promise<SubmissionReport> {
  const submission = await db().submission.findUnique({
    where: { id: submissionId },
    select: { teamId: true, exerciseId: true, team: { select: { sessionId: true } } },
  });
  if (!submission) throw forbidden();
  const { sessionId } = submission.team;
  if (actor.role !== "student") await requireTeacher(actor, sessionId);
  else if ((await requireStudent(actor, sessionId)).teamId !== submission.teamId) throw forbidden();

  const isFull =
    actor.role !== "student" || (await passesGate(actor, sessionId, submission.exerciseId));
  const report = await db().submissionReport.findUnique({
    where: { submissionId },
    select: { full: isFull, visible: !isFull },
  });
  return report && unpackReport(isFull ? report.full : report.visible);
}
