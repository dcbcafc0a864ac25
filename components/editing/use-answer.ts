import { useMemo, useSyncExternalStore } from "react";
import type * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";

function answerStore(
  doc: Y.Doc,
): [subscribe: (notify: () => void) => () => void, read: () => Answer] {
  let answer = answerOf(doc);
  function subscribe(notify: () => void): () => void {
    const refresh = (): void => {
      answer = answerOf(doc);
      notify();
    };
    refresh();
    doc.on("update", refresh);
    return () => doc.off("update", refresh);
  }
  return [subscribe, () => answer];
}

/** What the document says now. The caller renders again at each edit. */
export function useAnswer(doc: Y.Doc): Answer {
  const [subscribe, read] = useMemo(() => answerStore(doc), [doc]);
  return useSyncExternalStore(subscribe, read);
}
