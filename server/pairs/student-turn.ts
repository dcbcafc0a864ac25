import type { Actor } from "@/domain/accounts";
import { requireStudent } from "../access";
import { audit } from "../audit/audit";
import { tellStudents } from "../board/tell-students";
import { type ClassSession, transaction } from "../db/client";
import { events } from "../events";
import { lockSession } from "../sessions/change-session";
import { requirePairs } from "./change-teams";

export interface TurnOutcome {
  /** Those whose invitations changed. */
  concerned: string[];
  /** What the audit log says, when teams changed. */
  teamsChanged?: string;
}

/** The frame of a student's step in pairing. Steps take turns, so nobody ends up in two pairs. */
export async function studentTurn(
  actor: Actor,
  sessionId: string,
  step: (session: ClassSession) => Promise<TurnOutcome>,
): Promise<void> {
  const { concerned, teamsChanged } = await transaction(async (tx) => {
    await lockSession(sessionId);
    const { session } = await requireStudent(actor, sessionId);
    requirePairs(session);
    const outcome = await step(session);
    const detail = outcome.teamsChanged;
    if (detail) await audit(tx, { action: "teams.changed", actorId: actor.id, sessionId, detail });
    return outcome;
  });
  if (teamsChanged) events.emit("sessionChanged", sessionId);
  tellStudents(sessionId, [actor.id, ...concerned]);
}
