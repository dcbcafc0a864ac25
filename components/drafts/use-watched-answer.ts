import { useEffect, useState } from "react";
import * as Y from "yjs";
import { useLive } from "@/components/live/live-provider";
import type { Answer } from "@/domain/answers/answer";
import { answerOf } from "@/domain/drafts/document";
import { DraftSync } from "./draft-sync";

/** An instructor's read-only view of a team's draft, as it is typed. Both are unset while loading. */
export function useWatchedAnswer(
  teamId: string,
  exerciseId: string,
): { answer?: Answer; problem?: string } {
  const live = useLive();
  const key = `${teamId}/${exerciseId}`;
  const [seen, setSeen] = useState<{ key: string; answer?: Answer; problem?: string }>();

  useEffect(() => {
    if (!live) return;
    let sync: DraftSync | undefined;
    const watching = live.keepAsking("draft:watch", { teamId, exerciseId }, (reply) => {
      if (sync) return;
      if (!reply.ok) return setSeen({ key, problem: reply.message });
      const doc = new Y.Doc();
      const show = (): void => setSeen({ key, answer: answerOf(doc) });
      sync = new DraftSync(live, reply.data.draftId, doc);
      sync.loaded.subscribe(show);
      doc.on("update", show);
    });
    return () => {
      watching.stop();
      sync?.close();
    };
  }, [live, teamId, exerciseId, key]);

  return seen?.key === key ? seen : {};
}
