import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { documentFrom } from "@/domain/drafts/document";
import { transaction } from "../db/client";

/**
 * Returns the draft's id. If the team has one already it is left as it is, so that of two people
 * who open an exercise at once, only one seeds it. Authorises nobody.
 */
export function createDraft(teamId: string, exerciseId: string, answer: Answer): Promise<string> {
  const data = new Uint8Array(Y.encodeStateAsUpdate(documentFrom(answer)));
  return transaction(async (tx) => {
    const { id: draftId } = await tx.draft.upsert({
      where: { teamId_exerciseId: { teamId, exerciseId } },
      create: { teamId, exerciseId },
      update: { exerciseId },
      select: { id: true },
    });
    if ((await tx.draftUpdate.count({ where: { draftId } })) === 0)
      await tx.draftUpdate.createMany({ data: { draftId, seq: 0, data, receivedAt: new Date() } });
    return draftId;
  });
}
