import type { Actor } from "@/domain/accounts";
import type { Classmate } from "@/domain/pairs/views";
import { requireStudent } from "../access";
import { requirePairs } from "./change-teams";
import { classmateOf, isFree, loadTeams } from "./load-teams";

/** Whom a student may invite: names and groups, and nothing of their work. */
export async function listFreeClassmates(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<Classmate[]> {
  const { session, teamId } = await requireStudent(actor, sessionId);
  requirePairs(session);
  const free = (await loadTeams(session)).filter(isFree);
  if (!free.some(({ id }) => id === teamId)) return [];
  return free.filter(({ id }) => id !== teamId).flatMap(({ members }) => members.map(classmateOf));
}
