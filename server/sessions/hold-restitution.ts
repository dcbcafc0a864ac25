import type { Actor } from "@/domain/accounts";
import { phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { changeSession } from "./change-session";

export function holdRestitution(actor: Actor, { sessionId }: { sessionId: string }): Promise<void> {
  return changeSession(actor, sessionId, (session, now) => {
    if (session.restitutionHeldAt)
      throw new Refusal("conflict", "La restitution est déjà marquée comme tenue.");
    if (phaseOf(session, now) !== "closed") {
      throw new Refusal("conflict", "La restitution vient après la clôture de la séance.");
    }
    return { action: "restitution.held", data: { restitutionHeldAt: now } };
  });
}
