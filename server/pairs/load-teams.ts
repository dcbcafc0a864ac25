import { byName, fullName } from "@/domain/accounts";
import { type TeamBarrier, teamBarrier } from "@/domain/pairs/rules";
import type { Classmate } from "@/domain/pairs/views";
import { type ClassSession, db, type Prisma } from "../db/client";

export const WITH_NAME = { user: { select: { firstName: true, lastName: true } } } as const;

export type NamedMember = Prisma.EnrollmentGetPayload<{ include: typeof WITH_NAME }>;

export interface LoadedTeam {
  id: string;
  createdAt: Date;
  members: NamedMember[];
  barrier: TeamBarrier | null;
}

export function classmateOf({ userId, user, group }: NamedMember): Classmate {
  return { id: userId, name: fullName(user), group };
}

/** The teams that have members, in the order of their names: all, or those of `userIds`. Authorises nobody. */
export async function loadTeams(session: ClassSession, userIds?: string[]): Promise<LoadedTeam[]> {
  const team = { sessionId: session.id, members: userIds && { some: { userId: { in: userIds } } } };
  const members = await db().enrollment.findMany({
    where: { sessionId: session.id, team },
    include: { ...WITH_NAME, team: { select: { createdAt: true } } },
  });
  const grades = await db().grade.findMany({ where: { team }, select: { teamId: true } });
  const graded = new Set(grades.map(({ teamId }) => teamId));

  const teams = new Map<string, LoadedTeam>();
  for (const member of members.sort((a, b) => byName(a.user, b.user))) {
    const { teamId: id, team: row } = member;
    const known = teams.get(id) ?? { id, createdAt: row.createdAt, members: [], barrier: null };
    known.members.push(member);
    teams.set(id, known);
  }
  const now = new Date();
  return [...teams.values()].map((each) => ({
    ...each,
    barrier: teamBarrier(session, { members: each.members, graded: graded.has(each.id) }, now),
  }));
}

/** Alone, and still allowed to pair. */
export function isFree({ members, barrier }: LoadedTeam): boolean {
  return members.length === 1 && !barrier;
}
