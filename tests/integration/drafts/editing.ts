import * as Y from "yjs";
import { answerOf, replaceText } from "@/domain/drafts/document";
import { openDraft } from "@/server/drafts/open-draft";
import { applyLog, readLog } from "@/server/drafts/read-log";
import { saveUpdate } from "@/server/drafts/save-update";
import type { TestStudent } from "../../support/factories";

export type Editor = Awaited<ReturnType<typeof editorOf>>;

/** A student's copy of their draft, with no live channel in between. */
export async function editorOf(student: TestStudent, sessionId: string, exerciseId = "escalade") {
  const draftId = await openDraft(student, { sessionId, exerciseId });
  const doc = new Y.Doc();
  const pull = async () => applyLog(doc, await readLog(draftId, {}));
  await pull();

  function updateOf(change: (doc: Y.Doc) => unknown) {
    const updates: Uint8Array[] = [];
    const collect = (update: Uint8Array) => updates.push(update);
    doc.on("update", collect);
    change(doc);
    doc.off("update", collect);
    return new Uint8Array(Y.mergeUpdates(updates));
  }
  const edit = (change: (doc: Y.Doc) => unknown, at?: Date) =>
    saveUpdate(draftId, updateOf(change), at);
  const write = (text: string, at?: Date) => edit(() => replaceText(doc, "t", text), at);
  return { draftId, doc, pull, updateOf, edit, write, answer: () => answerOf(doc) };
}
