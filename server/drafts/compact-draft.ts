import * as Y from "yjs";
import { answerOf } from "@/domain/drafts/document";
import { LESSON_ID } from "@/domain/drafts/starter";
import { teamPhase } from "@/domain/phases";
import { db, transaction } from "../db/client";
import { keepVersion } from "./keep-version";
import { catchUp, type LoadedDraft } from "./loaded-draft";

/** Opening a draft never reads more updates than this, until the deadline. */
export const COMPACT_EVERY = 200;

/** Folds the log into its last entry, which forgets deleted text and times. Returns the last update's number. */
export async function compactDraft(draft: LoadedDraft): Promise<number> {
  const draftId = draft.id;
  const seq = await catchUp(draft);
  const { exerciseId, team } = await db().draft.findUniqueOrThrow({
    where: { id: draftId },
    select: { exerciseId: true, team: { select: { session: true, members: true } } },
  });
  // Past the deadline, only the times in the log tell what came late.
  const closed = teamPhase(team.session, team.members, new Date()) === "closed";
  if (closed && exerciseId !== LESSON_ID) return seq;

  const state = new Uint8Array(Y.encodeStateAsUpdate(draft.doc));
  await transaction(async (tx) => {
    await tx.draft.update({ where: { id: draftId }, data: { exerciseId }, select: { id: true } });
    // With the draft's row held, no count means that another replica has gone further.
    const { count } = await tx.draftUpdate.updateMany({
      where: { draftId, seq },
      data: { data: state },
    });
    if (count === 0) return;
    const folded = await tx.draftUpdate.deleteMany({ where: { draftId, seq: { lt: seq } } });
    if (folded.count > 0) await keepVersion(draftId, "periodic", answerOf(draft.doc));
  });
  draft.bytes = state.length;
  return seq;
}
