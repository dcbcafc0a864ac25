import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";
import { forbidden } from "../access";
import { db } from "../db/client";

export interface LogPart {
  updates: Uint8Array[];
  /** The last update that they hold. */
  seq: number;
}

const ATTEMPTS = 5;

/** What follows update `after`, or everything. It cannot stop short of what has been compacted. */
export async function readLog(draftId: string, after?: number, upTo = Infinity): Promise<LogPart> {
  // Another process may compact between the two queries: the count of rows tells.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = await db().draft.findUnique({
      where: { id: draftId },
      select: { stateSeq: true, lastSeq: true, state: after === undefined },
    });
    if (!draft) throw forbidden();
    const from = after ?? draft.stateSeq;
    if (from < draft.stateSeq) return readLog(draftId, undefined, upTo);
    const seq = Math.max(from, Math.min(draft.lastSeq, upTo));
    const updates = await updatesBetween(draftId, from, seq);
    if (updates.length !== seq - from) continue;
    return { updates: after === undefined ? [draft.state, ...updates] : updates, seq };
  }
  throw new Error(`The log of draft ${draftId} has a gap`);
}

export function applyLog(doc: Y.Doc, { updates }: LogPart): void {
  doc.transact(() => {
    for (const update of updates) Y.applyUpdate(doc, update);
  });
}

/** The draft as it was just after update `seq`. */
export async function answerAt(draftId: string, seq: number): Promise<Answer> {
  const doc = new Y.Doc();
  applyLog(doc, await readLog(draftId, undefined, seq));
  return answerOf(doc);
}

async function updatesBetween(draftId: string, after: number, upTo: number): Promise<Uint8Array[]> {
  if (after === upTo) return [];
  const rows = await db().draftUpdate.findMany({
    where: { draftId, seq: { gt: after, lte: upTo } },
    orderBy: { seq: "asc" },
    select: { data: true },
  });
  return rows.map(({ data }) => data);
}
