import type { LiveConnection } from "@/components/live/connection";
import type { SubmissionSummary } from "@/domain/drafts/versions";

/** Longer than a class takes to hand in: asking sooner slows the verdicts that it waits for. */
const RECHECK_MS = 15_000;

/**
 * Calls `onList` with the team's copies, newest first, whenever they change. Returns what stops it.
 * A push carries its news, since a whole class submits at once and must not all ask again.
 */
export function followSubmissions(
  live: LiveConnection,
  sessionId: string,
  onList: (copies: SubmissionSummary[]) => void,
): () => void {
  // Kept apart from the list, which may have been read just before them.
  const pushed = new Map<string, SubmissionSummary>();
  const checked = new Set<string>();
  let listed: SubmissionSummary[] | undefined;
  let recheck: ReturnType<typeof setTimeout> | undefined;

  function publish(): void {
    if (!listed) return;
    for (const { id } of listed) pushed.delete(id);
    const copies = [...[...pushed.values()].reverse(), ...listed]
      .map((copy) => (checked.has(copy.id) ? { ...copy, checking: false } : copy))
      .toSorted((a, b) => b.createdAt - a.createdAt);
    clearTimeout(recheck);
    // The push that announces a verdict may be lost.
    if (copies.some((copy) => copy.checking)) recheck = setTimeout(list.again, RECHECK_MS);
    onList(copies);
  }

  const list = live.keepAsking("submission:list", { sessionId }, (reply) => {
    if (!reply.ok) return;
    listed = reply.data;
    publish();
  });
  const unsubscribe = live.on("submission:changed", (push) => {
    if (push.sessionId !== sessionId) return;
    if (push.copy) pushed.set(push.id, push.copy);
    if (push.checked) checked.add(push.id);
    const isKnown = pushed.has(push.id) || listed?.some(({ id }) => id === push.id);
    if (push.copy || (push.checked && isKnown)) publish();
    else list.again();
  });
  return () => {
    clearTimeout(recheck);
    list.stop();
    unsubscribe();
  };
}
