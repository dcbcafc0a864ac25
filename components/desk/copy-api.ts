import { fetchJson } from "@/components/report/fetch-json";
import type { ActionResult } from "@/domain/action-result";
import type { DeskCopy, SavedGrade } from "@/domain/grading/desk-views";
import type { Marks } from "@/domain/grading/marks";
import { copyApiPath } from "@/domain/grading/paths";

export interface CopyApi {
  read: (teamId: string) => Promise<ActionResult<DeskCopy>>;
  save: (
    teamId: string,
    input: { submissionId: string; base: Marks; marks: Marks },
  ) => Promise<ActionResult<SavedGrade>>;
}

const TIMEOUT_MS = 15_000;

/** Not server actions, which wait for each other: a prefetch would delay a save. */
export function copyApi(sessionId: string, exerciseId: string): CopyApi {
  const path = (teamId: string): string => copyApiPath(sessionId, exerciseId, teamId);
  return {
    read: (teamId) => fetchJson(path(teamId), { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    save: (teamId, input) =>
      fetchJson(path(teamId), {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        method: "PUT",
        body: JSON.stringify(input),
      }),
  };
}
