import type { Actor } from "@/domain/accounts";
import { MINUTE_MS, phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { standings } from "../corriges/standings";
import { whoCouldSeeCorrige } from "../corriges/who-could-see";
import { changeSession } from "./change-session";

/** On a closed session, this opens it again for that many minutes. */
export function addMinutes(
  actor: Actor,
  { sessionId, minutes }: { sessionId: string; minutes: number },
): Promise<void> {
  return changeSession(actor, sessionId, async (session, now) => {
    const phase = phaseOf(session, now);
    const students = [...(await standings(session, now)).values()];
    if (session.restitutionHeldAt || (await whoCouldSeeCorrige(session, students)).size > 0) {
      throw new Refusal(
        "conflict",
        "Une partie de la classe au moins a pu voir les corrigés : son temps ne peut plus être prolongé.",
      );
    }
    const entry = { action: "session.extended", detail: `${minutes}\u00a0min` } as const;
    const from = phase === "closed" ? now : session.endsAt;
    const endsAt = from && new Date(+from + minutes * MINUTE_MS);
    const durationMinutes = session.durationMinutes + (phase === "waiting" ? minutes : 0);
    return { ...entry, data: { endsAt, durationMinutes } };
  });
}
