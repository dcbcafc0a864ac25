import type { Standing } from "@/domain/corrige-gate";
import { type Allowance, teamDeadline, teamPhase, type WorkPhase } from "@/domain/phases";
import { type ClassSession, db, type Enrollment, type Prisma } from "../db/client";

export interface StudentStanding extends Standing {
  enrollment: Enrollment;
  phase: WorkPhase;
  deadline: Date | null;
}

/** A late version counts as handed in only once accepted. */
export const HANDED_IN = {
  OR: [{ kind: { not: "late" } }, { acceptedAt: { not: null } }],
} satisfies Prisma.SubmissionWhereInput;

function membersByTeam(enrollments: Enrollment[]): Map<string, Allowance[]> {
  const teams = new Map<string, Allowance[]>();
  for (const member of enrollments)
    teams.set(member.teamId, [...(teams.get(member.teamId) ?? []), member]);
  return teams;
}

async function sittingElsewhere(
  session: ClassSession,
  ours: Prisma.EnrollmentWhereInput,
  now: Date,
): Promise<Set<string>> {
  const others = await db().classSession.findMany({
    where: { moduleId: session.moduleId, archivedAt: null, id: { not: session.id } },
  });
  if (others.length === 0) return new Set();
  const clocks = new Map(others.map((other) => [other.id, other]));
  // Whole teams, because a partner's extra time is theirs too.
  const enrollments = await db().enrollment.findMany({
    where: {
      team: {
        members: {
          some: { session: { moduleId: session.moduleId }, user: { enrollments: { some: ours } } },
        },
      },
    },
  });
  const teams = membersByTeam(enrollments);
  const stillToSit = enrollments.filter(({ sessionId, teamId }) => {
    const clock = clocks.get(sessionId);
    return clock && teamPhase(clock, teams.get(teamId) ?? [], now) !== "closed";
  });
  return new Set(stillToSit.map(({ userId }) => userId));
}

/** The facts that the gate judges, by user id, for the whole session or for one team. */
export async function standings(
  session: ClassSession,
  now: Date,
  teamId?: string,
): Promise<Map<string, StudentStanding>> {
  const ours = { sessionId: session.id, teamId };
  const enrollments = await db().enrollment.findMany({ where: ours });
  const teams = membersByTeam(enrollments);
  const handedIn = await db().team.findMany({
    where: { sessionId: session.id, id: teamId, submissions: { some: HANDED_IN } },
    select: { id: true },
  });
  const present = new Set(handedIn.map(({ id }) => id));
  // Before the restitution the gate is shut for everyone, and this is the costly question.
  const elsewhere = session.restitutionHeldAt
    ? await sittingElsewhere(session, ours, now)
    : new Set();
  return new Map(
    enrollments.map((enrollment) => {
      const members = teams.get(enrollment.teamId) ?? [];
      const phase = teamPhase(session, members, now);
      const standing = {
        enrollment,
        phase,
        deadline: teamDeadline(session, members, now),
        timeRunning: phase !== "closed",
        sitsItElsewhere: elsewhere.has(enrollment.userId),
        present: present.has(enrollment.teamId),
        absenceExcused: enrollment.absenceExcused,
      };
      return [enrollment.userId, standing];
    }),
  );
}
