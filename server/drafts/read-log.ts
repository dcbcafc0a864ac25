import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";
import { db, type DraftUpdate, type Prisma } from "../db/client";

export type LogEntry = Pick<DraftUpdate, "seq" | "data">;

/** A log's first entry holds all that came before it, so a reader may skip what was compacted. */
export function readLog(
  draftId: string,
  seq: Prisma.IntFilter,
  take?: number,
): Promise<LogEntry[]> {
  return db().draftUpdate.findMany({
    where: { draftId, seq },
    orderBy: { seq: "asc" },
    select: { seq: true, data: true },
    take,
  });
}

export function applyLog(doc: Y.Doc, entries: LogEntry[]): void {
  doc.transact(() => {
    for (const { data } of entries) Y.applyUpdate(doc, data);
  });
}

/** The draft as it was just after update `seq`, or as early as its log still goes. */
export async function answerAt(draftId: string, seq: number): Promise<Answer> {
  const entries = await readLog(draftId, seq === Infinity ? {} : { lte: seq });
  const doc = new Y.Doc();
  applyLog(doc, entries.length > 0 ? entries : await readLog(draftId, {}, 1));
  return answerOf(doc);
}
