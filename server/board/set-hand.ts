import type { Actor } from "@/domain/accounts";
import { requireStudent, requireTeacher } from "../access";
import { db } from "../db/client";
import { push, rooms } from "../live/channel";

// A hand is the team's, but is stored with the student, so that pairing keeps its place in the queue.
async function setTeamHand(sessionId: string, teamId: string, raised: boolean): Promise<void> {
  const { count } = await db().enrollment.updateMany({
    where: { sessionId, teamId, handRaisedAt: raised ? null : { not: null } },
    data: { handRaisedAt: raised ? new Date() : null },
  });
  if (count > 0) push(rooms.team(teamId), "class:changed", { sessionId });
}

export async function setOwnHand(
  actor: Actor,
  { sessionId, raised }: { sessionId: string; raised: boolean },
): Promise<void> {
  const { teamId } = await requireStudent(actor, sessionId);
  await setTeamHand(sessionId, teamId, raised);
}

export async function lowerHand(
  actor: Actor,
  { sessionId, teamId }: { sessionId: string; teamId: string },
): Promise<void> {
  await requireTeacher(actor, sessionId);
  await setTeamHand(sessionId, teamId, false);
}
