import { useEffect, useState } from "react";
import { useLive } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import type { SubmissionSummary } from "@/domain/drafts/versions";

const RECHECK_MS = 3000;

/** The team's copies of every exercise, newest first, kept up to date. Null while loading. */
export function useSubmissions(): SubmissionSummary[] | null {
  const live = useLive();
  const { sessionId, teamId } = useStudentStatus();
  const [listed, setListed] = useState<{ teamId: string; copies: SubmissionSummary[] }>();

  useEffect(() => {
    if (!live) return;
    let recheck: ReturnType<typeof setTimeout> | undefined;
    const list = live.keepAsking("submission:list", { sessionId }, (reply) => {
      if (!reply.ok) return;
      setListed({ teamId, copies: reply.data });
      clearTimeout(recheck);
      // The push that announces a verdict may be lost.
      if (reply.data.some((copy) => copy.checking)) recheck = setTimeout(list.again, RECHECK_MS);
    });
    const unsubscribe = live.on("submission:changed", list.again);
    return () => {
      clearTimeout(recheck);
      list.stop();
      unsubscribe();
    };
  }, [live, sessionId, teamId]);

  return listed?.teamId === teamId ? listed.copies : null;
}
