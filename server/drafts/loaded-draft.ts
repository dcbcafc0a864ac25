import { LRUCache } from "lru-cache";
import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";
import { forbidden } from "../access";
import { applyLog, readLog } from "./read-log";

/** A draft in memory. Between two turns it holds committed updates only, though maybe not the latest. */
export interface LoadedDraft {
  id: string;
  doc: Y.Doc;
  /** Undefined until it has been read. */
  seq: number | undefined;
  /** What its log weighs. */
  bytes: number;
  /** The deletions since the last insertion. */
  erasure?: { afterSeq: number; characters: number; kept: boolean };
}

// Not a singleton: the site's copy of this module reads the log like any other replica.
const loaded = new LRUCache<string, LoadedDraft>({ max: 5000, ttl: 600_000, ttlAutopurge: true });
const turns = new Map<string, Promise<unknown>>();

/** Callers take turns, so that none sees an update that may yet fail to commit. */
export function withDraft<T>(
  draftId: string,
  work: (draft: LoadedDraft) => Promise<T>,
): Promise<T> {
  const result = (turns.get(draftId) ?? Promise.resolve()).then(() => {
    const known = loaded.get(draftId);
    const draft = known ?? { id: draftId, doc: new Y.Doc(), seq: undefined, bytes: 0 };
    if (!known) loaded.set(draftId, draft);
    return work(draft);
  });
  const turn: Promise<unknown> = result
    .catch(() => loaded.delete(draftId))
    .then(() => turns.get(draftId) === turn && turns.delete(draftId));
  turns.set(draftId, turn);
  return result;
}

/** Applies what has been stored since, and returns the last update's number. */
export async function catchUp(draft: LoadedDraft): Promise<number> {
  const entries = await readLog(draft.id, { gt: draft.seq });
  if (entries.length > 0) {
    applyLog(draft.doc, entries);
    draft.bytes += entries.reduce((sum, { data }) => sum + data.length, 0);
    draft.erasure = undefined;
  }
  draft.seq = entries.at(-1)?.seq ?? draft.seq;
  if (draft.seq === undefined) throw forbidden();
  return draft.seq;
}

/** Yjs cannot take an update back. */
export function reload(draft: LoadedDraft): Promise<number> {
  Object.assign(draft, { doc: new Y.Doc(), seq: undefined, bytes: 0 });
  return catchUp(draft);
}

export function currentAnswer(draftId: string): Promise<{ seq: number; answer: Answer }> {
  return withDraft(draftId, async (draft) => ({
    seq: await catchUp(draft),
    answer: answerOf(draft.doc),
  }));
}
