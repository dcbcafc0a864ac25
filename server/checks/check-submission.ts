import type { Grading } from "@/domain/reports/report";
import { stoppedReport } from "@/domain/reports/stopped-report";
import { db } from "../db/client";
import { events } from "../events";
import { log } from "../log";
import { gradeAnswer } from "./grade-answer";
import { oneRunATeam } from "./one-run-a-team";
import { sourceOf, storeGrading, toStored } from "./stored-grading";

const TRIES = 3;
const COULD_NOT_RUN =
  "Les vérifications n’ont pas pu être exécutées. La copie est bien enregistrée, et votre enseignant en est averti.";

/** A worker may die, and checks may be faulty or gone: neither is the student's doing. */
async function gradeOrRefer(id: string, grade: () => Promise<Grading>): Promise<Grading> {
  for (let tried = 0; tried < TRIES; tried++) {
    try {
      return await grade();
    } catch (error) {
      log.error({ err: error, submissionId: id }, "the checks could not run");
    }
  }
  const visible = stoppedReport("", COULD_NOT_RUN);
  return { visible, full: { ...visible, criteria: [] }, needsReview: true };
}

/** Grades a pending submission and stores the result. Any number of processes may do so at once. */
export async function checkSubmission(id: string): Promise<void> {
  const submission = await db().submission.findFirst({
    where: { id, checkState: "pending" },
    select: {
      answerJson: true,
      teamId: true,
      exerciseId: true,
      team: { select: { session: { select: { id: true, moduleId: true } } } },
    },
  });
  if (!submission) return;
  const { teamId, exerciseId } = submission;
  const { session } = submission.team;
  const grading = await oneRunATeam(teamId, () =>
    gradeOrRefer(id, () => gradeAnswer(session.moduleId, exerciseId, sourceOf(submission))),
  );
  if (await storeGrading({ id, checkState: "pending" }, toStored(grading))) {
    events.emit("submissionChecked", { id, sessionId: session.id, teamId, exerciseId });
  }
}
