import { randomUUID } from "node:crypto";
import { fullName } from "@/domain/accounts";
import { ofName } from "@/domain/elision";
import { MAX_TEAM_SIZE, TEAM_BARRIER_LABELS } from "@/domain/pairs/rules";
import { teamPhase } from "@/domain/phases";
import { Refusal } from "@/domain/refusal";
import { requireUnarchived } from "../access";
import { type ClassSession, db } from "../db/client";
import { carryWork } from "./carry-work";
import type { LoadedTeam, NamedMember } from "./load-teams";

export function requirePairs(session: ClassSession): void {
  if (!session.inPairs) throw new Refusal("conflict", "Cette séance se fait seul, sans binôme.");
  requireUnarchived(session);
}

function namesOf(members: NamedMember[]): string {
  return members.map(({ user }) => fullName(user)).join(", ");
}

function refuseBarred(teams: LoadedTeam[]): void {
  for (const { barrier, members } of teams) {
    if (!barrier) continue;
    const reason = TEAM_BARRIER_LABELS[barrier].toLowerCase();
    throw new Refusal(
      "conflict",
      `L’équipe ${ofName(namesOf(members))} ne peut plus changer\u00a0: ${reason}.`,
    );
  }
}

function refuseGroups(session: ClassSession, groups: NamedMember[][]): void {
  for (const members of groups) {
    if (members.length > MAX_TEAM_SIZE)
      throw new Refusal("conflict", `Une équipe compte ${MAX_TEAM_SIZE}\u00a0étudiants au plus.`);
    if (teamPhase(session, members, new Date()) === "closed") {
      throw new Refusal(
        "conflict",
        `${namesOf(members)} travaille sur le temps supplémentaire de son binôme\u00a0: les séparer y mettrait fin.`,
      );
    }
  }
}

/**
 * Ends `teams`, and puts all their members in new ones. No document is ever merged: an ended team
 * keeps its drafts for its former members. The caller holds the session's lock, in a transaction.
 * `absentId` takes nothing along. Returns those on either side of an invitation that this cancelled.
 */
export async function changeTeams(
  session: ClassSession,
  teams: LoadedTeam[],
  groups: NamedMember[][],
  absentId?: string,
): Promise<string[]> {
  requirePairs(session);
  refuseBarred(teams);
  refuseGroups(session, groups);
  const sessionId = session.id;
  const ended = { id: { in: teams.map(({ id }) => id) } };
  // Writing the rows makes a hand-in under way on PostgreSQL come wholly before this, or be refused.
  await db().team.updateMany({ where: ended, data: { sessionId } });

  const formed = groups.map((members) => ({ id: randomUUID(), members }));
  await db().team.createMany({ data: formed.map(({ id }) => ({ id, sessionId })) });
  for (const { id, members } of formed) {
    const userId = { in: members.map((member) => member.userId) };
    await db().enrollment.updateMany({ where: { sessionId, userId }, data: { teamId: id } });
  }
  const moved = groups.flat();
  const authors = moved.filter(({ userId }) => userId !== absentId);
  const formerly = authors.map(({ teamId, userId }) => ({ teamId, userId, sessionId }));
  await db().formerMember.createMany({ data: formerly });
  const userIds = { in: moved.map(({ userId }) => userId) };
  const invitations = [
    { sessionId, userId: userIds },
    { sessionId, inviteeId: userIds },
  ];
  const concerned = [];
  for (const where of invitations) {
    concerned.push(...(await db().pairInvitation.findMany({ where })));
    await db().pairInvitation.deleteMany({ where });
  }

  const none = { none: {} };
  await db().team.deleteMany({ where: { ...ended, drafts: none, submissions: none } });
  const atWork = await db().team.findMany({ where: ended, select: { id: true } });
  for (const { id, members } of formed) {
    const from = atWork.filter((team) =>
      members.some(({ teamId, userId }) => teamId === team.id && userId !== absentId),
    );
    if (from.length > 0)
      await carryWork(
        session,
        from.map((team) => team.id),
        id,
      );
  }
  return concerned.flatMap(({ userId, inviteeId }) => [userId, inviteeId]);
}
