import type { Actor } from "@/domain/accounts";
import type { TeamLine } from "@/domain/pairs/views";
import { requireTeacher } from "../access";
import { classmateOf, loadTeams } from "./load-teams";

/** Null when the session is not in pairs. */
export async function listTeams(actor: Actor, sessionId: string): Promise<TeamLine[] | null> {
  const session = await requireTeacher(actor, sessionId);
  if (!session.inPairs) return null;
  return (await loadTeams(session)).map(({ id, members, barrier }) => ({
    teamId: id,
    barrier,
    members: members.map((member) => ({
      ...classmateOf(member),
      extraTime: member.extraMinutes > 0 || member.personalEndsAt !== null,
    })),
  }));
}
