import type { Answer } from "@/domain/answers/answer";
import type { VersionReason } from "@/domain/drafts/versions";
import { db } from "../db/client";
import type { LoadedDraft } from "./loaded-draft";
import { answerAt } from "./read-log";

export const MAX_VERSIONS = 200;
/** About four words. In a short draft, half of it is enough, down to one word. */
const LARGE_ERASURE = 20;
const ONE_WORD = 4;

export interface Edit {
  /** Characters. */
  deleted: number;
  inserted: boolean;
  lengthBefore: number;
  lengthAfter: number;
}

export async function keepVersion(
  draftId: string,
  reason: VersionReason,
  answer: Answer,
): Promise<void> {
  await db().draftVersion.create({
    data: { draftId, reason, answerJson: JSON.stringify(answer) },
    select: { id: true },
  });
  const oldest = await db().draftVersion.findMany({
    where: { draftId },
    orderBy: { createdAt: "desc" },
    skip: MAX_VERSIONS,
    select: { id: true },
  });
  if (oldest.length === 0) return;
  await db().draftVersion.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
}

/** A key held down erases over many updates: the version kept is the one from before the first. */
export async function keepBeforeErasure(
  draft: LoadedDraft,
  afterSeq: number,
  { deleted, inserted, lengthBefore, lengthAfter }: Edit,
): Promise<void> {
  const erasure = draft.erasure ?? { afterSeq, characters: 0, kept: false };
  // What was typed and erased within one update was never part of the draft.
  erasure.characters += Math.min(deleted, lengthBefore);
  const large = Math.min(LARGE_ERASURE, Math.max(ONE_WORD, lengthAfter));
  if (!erasure.kept && erasure.characters >= large) {
    await keepVersion(draft.id, "deletion", await answerAt(draft.id, erasure.afterSeq));
    erasure.kept = true;
  }
  draft.erasure = inserted ? undefined : erasure;
}
