import type { Answer } from "@/domain/answers/answer";
import { db } from "../db/client";
import { answerAt } from "./read-log";

export async function findDraftId(teamId: string, exerciseId: string): Promise<string | undefined> {
  const draft = await db().draft.findUnique({
    where: { teamId_exerciseId: { teamId, exerciseId } },
    select: { id: true },
  });
  return draft?.id;
}

/** Null if they never opened the exercise. Authorises nobody, and may be called in a transaction. */
export async function readTeamAnswer(teamId: string, exerciseId: string): Promise<Answer | null> {
  const draftId = await findDraftId(teamId, exerciseId);
  // Not from memory: a save may hold the draft's turn while it waits for the caller's transaction.
  return draftId ? answerAt(draftId, Infinity) : null;
}
