import * as Y from "yjs";
import { textLength } from "@/domain/drafts/document";
import { DRAFT_TOO_LARGE, MAX_DRAFT_BYTES, MAX_MERGED_LENGTH } from "@/domain/drafts/limits";
import { isRefusal, Refusal } from "@/domain/refusal";
import { log } from "../log";
import { appendUpdate } from "./append-update";
import { COMPACT_EVERY, compactDraft } from "./compact-draft";
import { type Edit, keepBeforeErasure } from "./keep-version";
import { catchUp, type LoadedDraft, reload, withDraft } from "./loaded-draft";

const STORAGE_FAILED =
  "Le serveur n’arrive pas à enregistrer\u00a0: son disque est peut-être plein. Votre travail reste sur cet ordinateur et sera renvoyé automatiquement. Prévenez votre enseignant.";

/**
 * Returns the update's number once it is committed, or null if the draft held it already. No update
 * is refused for being late: the deadline is applied when the log is read. Authorises nobody.
 */
export async function saveUpdate(
  draftId: string,
  data: Uint8Array<ArrayBuffer>,
  receivedAt = new Date(),
): Promise<number | null> {
  const seq = await withDraft(draftId, (draft) => save(draft, data, receivedAt)).catch(
    (err: unknown) => {
      if (isRefusal(err)) throw err;
      log.error({ err, draftId }, "draft not saved");
      throw new Refusal("conflict", STORAGE_FAILED);
    },
  );
  if (seq !== null && seq % COMPACT_EVERY === 0) {
    withDraft(draftId, compactDraft).catch((err: unknown) =>
      log.warn({ err, draftId }, "draft not compacted"),
    );
  }
  return seq;
}

async function save(
  draft: LoadedDraft,
  data: Uint8Array<ArrayBuffer>,
  receivedAt: Date,
): Promise<number | null> {
  let known = draft.seq ?? (await catchUp(draft));
  if (draft.bytes + data.length > MAX_DRAFT_BYTES) known = await compactDraft(draft);
  if (draft.bytes + data.length > MAX_DRAFT_BYTES) throw new Refusal("too_large", DRAFT_TOO_LARGE);

  let edit = tryUpdate(draft.doc, data);
  if (edit === "incomplete") {
    // It may build on an update that went through another replica.
    known = await reload(draft);
    edit = tryUpdate(draft.doc, data);
  }
  if (edit === "incomplete") throw new Refusal("conflict", "Synchronisation du brouillon…");
  if (edit === "known") return null;
  if (edit.lengthAfter > MAX_MERGED_LENGTH) throw new Refusal("too_large", DRAFT_TOO_LARGE);

  await keepBeforeErasure(draft, known, edit);
  const seq = await appendUpdate({ draftId: draft.id, data, receivedAt });
  draft.bytes += data.length;
  if (seq === known + 1) draft.seq = seq;
  else await catchUp(draft);
  return seq;
}

function tryUpdate(doc: Y.Doc, data: Uint8Array): Edit | "known" | "incomplete" {
  const lengthBefore = textLength(doc);
  let change: Y.Transaction;
  try {
    change = doc.transact((transaction) => {
      Y.applyUpdate(doc, data);
      return transaction;
    });
  } catch {
    throw new Refusal("invalid", "Cette modification est illisible. Rechargez la page.");
  }
  if (doc.store.pendingStructs || doc.store.pendingDs) return "incomplete";
  const deleted = [...change.deleteSet.clients.values()]
    .flat()
    .reduce((sum, { len }) => sum + len, 0);
  const inserted = [...change.afterState].some(
    ([client, clock]) => clock !== change.beforeState.get(client),
  );
  if (deleted === 0 && !inserted) return "known";
  return { deleted, inserted, lengthBefore, lengthAfter: textLength(doc) };
}
