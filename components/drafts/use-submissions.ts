import { useEffect, useState } from "react";
import { useLive } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { followSubmissions } from "./follow-submissions";

/** The team's copies of every exercise, newest first, kept up to date. Null while loading. */
export function useSubmissions(): SubmissionSummary[] | null {
  const live = useLive();
  const { sessionId, teamId } = useStudentStatus();
  const [listed, setListed] = useState<{ teamId: string; copies: SubmissionSummary[] }>();

  useEffect(
    () => live && followSubmissions(live, sessionId, (copies) => setListed({ teamId, copies })),
    [live, sessionId, teamId],
  );

  return listed?.teamId === teamId ? listed.copies : null;
}
