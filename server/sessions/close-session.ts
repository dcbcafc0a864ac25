import type { Actor } from "@/domain/accounts";
import { isRunning, phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { changeSession } from "./change-session";

/** Whoever has extra time keeps it, counted from this moment. */
export function closeSession(actor: Actor, { sessionId }: { sessionId: string }): Promise<void> {
  return changeSession(actor, sessionId, (session, now) => {
    if (!isRunning(phaseOf(session, now)))
      throw new Refusal("conflict", "La séance n’est pas en cours.");
    return { action: "session.closed", data: { endsAt: now, pausedAt: null } };
  });
}
