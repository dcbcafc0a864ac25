import type { Actor } from "@/domain/accounts";
import { phaseOf, teamDeadline } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { changeSession } from "./change-session";

export function pauseSession(
  actor: Actor,
  { sessionId, paused }: { sessionId: string; paused: boolean },
): Promise<void> {
  return changeSession(actor, sessionId, (session, now) => {
    if (phaseOf(session, now) !== (paused ? "open" : "paused")) {
      throw new Refusal(
        "conflict",
        paused ? "L’horloge ne tourne pas." : "L’horloge n’est pas en pause.",
      );
    }
    return paused
      ? { action: "session.paused", data: { pausedAt: now } }
      : {
          action: "session.resumed",
          data: { pausedAt: null, endsAt: teamDeadline(session, [], now) },
        };
  });
}
