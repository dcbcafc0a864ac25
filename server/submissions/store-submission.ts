import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import { Refusal } from "@/domain/refusal";
import { isUniqueViolation, type Submission, transaction } from "../db/client";
import { events } from "../events";

declare module "../events" {
  interface ServerEvents {
    /** A copy was stored, or a late one accepted. */
    submissionStored: ServerEvents["submissionChecked"];
  }
}

/** Copies arriving this soon after the deadline were on their way: a keystroke takes time to travel. */
export const GRACE_MS = 1000;

export interface NewSubmission extends Pick<Submission, "teamId" | "kind" | "draftSeq"> {
  sessionId: string;
  exercise: PublicExercise;
  answer: Answer;
  submittedById?: string;
  createdAt: Date;
}

/** False if this very copy exists already: a second click, or another replica's sweeper. */
export async function storeSubmission({
  sessionId,
  exercise,
  answer,
  ...columns
}: NewSubmission): Promise<boolean> {
  const { teamId, submittedById } = columns;
  try {
    const stored = await transaction(async (tx) => {
      // Pairing holds this row while it moves the team's copies: none may be left behind.
      await tx.$executeRaw`UPDATE "Team" SET "createdAt" = "createdAt" WHERE "id" = ${teamId}`;
      if ((await tx.enrollment.count({ where: { teamId, userId: submittedById } })) === 0)
        throw new Refusal(
          "conflict",
          "Votre binôme vient de changer. Relisez, puis rendez à nouveau.",
        );
      return tx.submission.create({
        data: {
          ...columns,
          exerciseId: exercise.id,
          answerJson: JSON.stringify(answer),
          checkState: exercise.code ? "pending" : "none",
        },
        select: { id: true, teamId: true, exerciseId: true },
      });
    });
    events.emit("submissionStored", { ...stored, sessionId });
    return true;
  } catch (error) {
    if (isUniqueViolation(error)) return false;
    throw error;
  }
}
