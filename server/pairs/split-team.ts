import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { loadTeams } from "./load-teams";
import { regroup } from "./regroup";

interface SplitInput {
  sessionId: string;
  teamId: string;
  /** A member who never came: a copy of the work would have them marked, and not absent. */
  absentId?: string;
}

/** Each member goes on alone, from a copy of the team's work. */
export function splitTeam(
  actor: Actor,
  { sessionId, teamId, absentId }: SplitInput,
): Promise<void> {
  return regroup(actor, sessionId, async (session) => {
    const member = await db().enrollment.findFirst({ where: { sessionId, teamId } });
    const [team] = member ? await loadTeams(session, [member.userId]) : [];
    const stranger = absentId && !team?.members.some(({ userId }) => userId === absentId);
    if (!team || team.members.length < 2 || stranger)
      throw new Refusal(
        "conflict",
        "Ce binôme n’existe plus\u00a0: il vient sans doute de changer.",
      );
    return {
      teams: [team],
      groups: team.members.map((each) => [each]),
      absentId,
      detail: absentId ? "Équipe séparée, un membre étant absent" : "Équipe séparée",
    };
  });
}
