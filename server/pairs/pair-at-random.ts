import type { Actor } from "@/domain/accounts";
import { randomPairs } from "@/domain/pairs/random-pairs";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { requireTeacher } from "../access";
import { presenceIn } from "../live/presence";
import { isFree, type LoadedTeam, loadTeams } from "./load-teams";
import { regroup } from "./regroup";

/** A student who is the only one left alone joins a pair. */
function groupsOf(teams: LoadedTeam[]): LoadedTeam[][] {
  const free = teams.filter(isFree);
  const [lone] = free;
  if (!lone || free.length > 1) return randomPairs(free);
  const pairs = teams.filter(({ members, barrier }) => members.length === 2 && !barrier);
  const pair = pairs[Math.floor(Math.random() * pairs.length)];
  return pair ? [[pair, lone]] : [];
}

/** Pairs those who are alone. `onlineOnly` leaves out absentees, who would otherwise share a mark. */
export async function pairAtRandom(
  actor: Actor,
  { sessionId, onlineOnly }: { sessionId: string; onlineOnly: boolean },
): Promise<void> {
  await requireTeacher(actor, sessionId);
  const online = onlineOnly && new Set((await presenceIn(sessionId)).map(({ userId }) => userId));
  await regroup(actor, sessionId, async (session) => {
    const teams = (await loadTeams(session)).filter(
      ({ members }) => !online || members.some(({ userId }) => online.has(userId)),
    );
    const groups = groupsOf(teams);
    if (groups.length === 0) {
      const who = online ? "d’étudiants connectés" : "d’étudiants";
      throw new Refusal("conflict", `Il n’y a pas assez ${who} sans binôme.`);
    }
    return {
      teams: groups.flat(),
      groups: groups.map((group) => group.flatMap((team) => team.members)),
      detail: `Tirage au sort\u00a0: ${counted(groups.length, "équipe")}`,
    };
  });
}
