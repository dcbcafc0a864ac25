import type { LiveConnection } from "@/components/live/connection";
import type { SubmissionSummary } from "@/domain/drafts/versions";

const RECHECK_MS = 5000;

/** Calls `onList` with the team's copies whenever they change. Returns what stops it. */
export function followSubmissions(
  live: LiveConnection,
  sessionId: string,
  onList: (copies: SubmissionSummary[]) => void,
): () => void {
  let recheck: ReturnType<typeof setTimeout> | undefined;
  const list = live.keepAsking("submission:list", { sessionId }, (reply) => {
    if (!reply.ok) return;
    clearTimeout(recheck);
    // The push that announces a verdict may be lost.
    if (reply.data.some((copy) => copy.checking)) recheck = setTimeout(list.again, RECHECK_MS);
    onList(reply.data);
  });
  const unsubscribe = live.on("submission:changed", list.again);
  return () => {
    clearTimeout(recheck);
    list.stop();
    unsubscribe();
  };
}
