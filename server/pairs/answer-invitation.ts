import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { changeTeams } from "./change-teams";
import { isFree, loadTeams } from "./load-teams";
import { studentTurn } from "./student-turn";

export function answerInvitation(
  actor: Actor,
  { sessionId, inviterId, accept }: { sessionId: string; inviterId: string; accept: boolean },
): Promise<void> {
  return studentTurn(actor, sessionId, async (session) => {
    const where = { sessionId, userId: inviterId, inviteeId: actor.id };
    const { count } = await db().pairInvitation.deleteMany({ where });
    if (!accept) return { concerned: count > 0 ? [inviterId] : [] };

    const teams = (await loadTeams(session, [actor.id, inviterId])).filter(isFree);
    if (count === 0 || teams.length !== 2)
      throw new Refusal("conflict", "Cette invitation n’est plus valable.");
    const concerned = await changeTeams(session, teams, [teams.flatMap(({ members }) => members)]);
    return { concerned, teamsChanged: "Invitation acceptée" };
  });
}
