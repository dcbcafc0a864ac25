import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { loadTeams } from "./load-teams";
import { regroup } from "./regroup";

/** Each member goes on alone, from a copy of the team's work. */
export function splitTeam(
  actor: Actor,
  { sessionId, teamId }: { sessionId: string; teamId: string },
): Promise<void> {
  return regroup(actor, sessionId, async (session) => {
    const member = await db().enrollment.findFirst({ where: { sessionId, teamId } });
    const [team] = member ? await loadTeams(session, [member.userId]) : [];
    if (!team || team.members.length < 2)
      throw new Refusal(
        "conflict",
        "Ce binôme n’existe plus\u00a0: il vient sans doute de changer.",
      );
    return { teams: [team], groups: team.members.map((each) => [each]), detail: "Équipe séparée" };
  });
}
