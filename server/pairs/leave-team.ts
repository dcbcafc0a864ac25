import type { Actor } from "@/domain/accounts";
import { phaseOf } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { changeTeams } from "./change-teams";
import { loadTeams } from "./load-teams";
import { studentTurn } from "./student-turn";

/** In the waiting room only: later, going from pair to pair would carry answers round the class. */
export function leaveTeam(actor: Actor, { sessionId }: { sessionId: string }): Promise<void> {
  return studentTurn(actor, sessionId, async (session) => {
    if (phaseOf(session, new Date()) !== "waiting")
      throw new Refusal(
        "conflict",
        "La séance a démarré\u00a0: seul un enseignant peut séparer un binôme.",
      );
    const teams = await loadTeams(session, [actor.id]);
    const members = teams.flatMap((team) => team.members);
    const staying = members.filter(({ userId }) => userId !== actor.id);
    if (staying.length === 0) return { concerned: [] };
    const leaving = members.filter(({ userId }) => userId === actor.id);
    const concerned = await changeTeams(session, teams, [leaving, staying]);
    return { concerned, teamsChanged: "Binôme quitté" };
  });
}
