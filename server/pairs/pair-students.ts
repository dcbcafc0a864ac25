import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { forbidden } from "../access";
import { loadTeams } from "./load-teams";
import { regroup } from "./regroup";

/** Joins their whole teams: naming one member of a pair and a third student makes a trio. */
export function pairStudents(
  actor: Actor,
  { sessionId, userIds }: { sessionId: string; userIds: string[] },
): Promise<void> {
  return regroup(actor, sessionId, async (session) => {
    const teams = await loadTeams(session, userIds);
    const members = teams.flatMap((team) => team.members);
    if (!userIds.every((id) => members.some(({ userId }) => userId === id))) throw forbidden();
    if (teams.length < 2) throw new Refusal("conflict", "Ces étudiants sont déjà ensemble.");
    return { teams, groups: [members], detail: "Équipe formée" };
  });
}
