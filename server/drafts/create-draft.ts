import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { documentFrom } from "@/domain/drafts/document";
import { db } from "../db/client";

/**
 * Returns the draft's id. If the team has one already it is left as it is, so that of two people
 * who open an exercise at once, only one seeds it. Authorises nobody.
 */
export async function createDraft(
  teamId: string,
  exerciseId: string,
  answer: Answer,
): Promise<string> {
  const state = new Uint8Array(Y.encodeStateAsUpdate(documentFrom(answer)));
  const draft = await db().draft.upsert({
    where: { teamId_exerciseId: { teamId, exerciseId } },
    create: { teamId, exerciseId, state },
    update: { exerciseId },
    select: { id: true },
  });
  return draft.id;
}
