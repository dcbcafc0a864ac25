import { randomUUID } from "node:crypto";
import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import type { Pushes } from "@/domain/live/protocol";
import { Refusal } from "@/domain/refusal";
import { isUniqueViolation, type Submission } from "../db/client";
import { sharedTransaction } from "../db/shared-transaction";
import { events } from "../events";

declare module "../events" {
  interface ServerEvents {
    /** A copy was stored, or a late one accepted. */
    submissionStored: [Pushes["submission:changed"]];
  }
}

export interface NewSubmission extends Pick<Submission, "teamId" | "kind" | "draftSeq"> {
  sessionId: string;
  exercise: PublicExercise;
  answer: Answer;
  by?: { id: string; name: string };
  createdAt: Date;
}

/** Null if this very copy exists already: a second click, or another replica's sweeper. */
export async function storeSubmission({
  sessionId,
  exercise,
  answer,
  by,
  ...columns
}: NewSubmission): Promise<SubmissionSummary | null> {
  const { teamId, kind, createdAt } = columns;
  // The schema's own kind of id takes longer to make than the copy takes to store.
  const stored = { id: randomUUID(), teamId, exerciseId: exercise.id };
  try {
    await sharedTransaction(async (tx) => {
      // Pairing holds this row while it moves the team's copies: none may be left behind.
      await tx.$executeRaw`UPDATE "Team" SET "createdAt" = "createdAt" WHERE "id" = ${teamId}`;
      if ((await tx.enrollment.count({ where: { teamId, userId: by?.id } })) === 0)
        throw new Refusal(
          "conflict",
          "Votre binôme vient de changer. Relisez, puis rendez à nouveau.",
        );
      await tx.submission.create({
        data: {
          ...columns,
          ...stored,
          submittedById: by?.id,
          answerJson: JSON.stringify(answer),
          checkState: exercise.code ? "pending" : "none",
        },
        select: { id: true },
      });
    });
    const summary = {
      id: stored.id,
      exerciseId: exercise.id,
      kind,
      createdAt: +createdAt,
      submittedBy: by?.name ?? null,
      checking: exercise.code !== undefined,
      accepted: false,
      afterCorrige: false,
    };
    // Whether a late copy came after a corrigé is worked out when it is listed.
    events.emit("submissionStored", {
      ...stored,
      sessionId,
      copy: kind === "late" ? undefined : { ...summary, answer: by && answer },
    });
    return summary;
  } catch (error) {
    if (isUniqueViolation(error)) return null;
    throw error;
  }
}
