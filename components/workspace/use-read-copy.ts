import { NO_CONNECTION } from "@/components/live/connection";
import { useLive } from "@/components/live/live-provider";
import type { ActionResult } from "@/domain/action-result";
import type { Answer } from "@/domain/answers/answer";

export function useReadCopy(): (submissionId: string) => Promise<ActionResult<Answer>> {
  const live = useLive();
  return async (submissionId) =>
    live?.request("submission:read", { submissionId }) ?? NO_CONNECTION;
}
