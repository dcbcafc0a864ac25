import { holdsCorrige, type Standing } from "@/domain/corrige-gate";
import { type Allowance, teamDeadline, teamPhase, type WorkPhase } from "@/domain/phases";
import { type ClassSession, db, type Enrollment, type Prisma } from "../db/client";
import { otherSittings } from "./other-sittings";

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
  ours: Enrollment[],
  now: Date,
): Promise<Set<string>> {
  const userIds = ours.map(({ userId }) => userId);
  const places = (await otherSittings(session, userIds)).filter((each) => !each.session.archivedAt);
  if (places.length === 0) return new Set();
  // Whole teams, because a partner's extra time is theirs too.
  const teamIds = [...new Set(places.map(({ teamId }) => teamId))];
  const teams = membersByTeam(
    await db().enrollment.findMany({ where: { teamId: { in: teamIds } } }),
  );
  const stillToSit = places.filter(({ session: other, teamId }) =>
    holdsCorrige(teamDeadline(other, teams.get(teamId) ?? [], now), session.restitutionHeldAt, now),
  );
  return new Set(stillToSit.map(({ userId }) => userId));
}

/** The facts that the gate judges, by user id, for the whole session or for one team. */
export async function standings(
  session: ClassSession,
  now: Date,
  teamId?: string,
): Promise<Map<string, StudentStanding>> {
  const enrollments = await db().enrollment.findMany({ where: { sessionId: session.id, teamId } });
  const teams = membersByTeam(enrollments);
  const handedIn = await db().team.findMany({
    where: { sessionId: session.id, id: teamId, submissions: { some: HANDED_IN } },
    select: { id: true },
  });
  const present = new Set(handedIn.map(({ id }) => id));
  // Before the restitution the gate is shut for everyone, and this is the costly question.
  const elsewhere = session.restitutionHeldAt
    ? await sittingElsewhere(session, enrollments, now)
    : new Set();
  return new Map(
    enrollments.map((enrollment) => {
      const members = teams.get(enrollment.teamId) ?? [];
      const deadline = teamDeadline(session, members, now);
      const standing = {
        enrollment,
        phase: teamPhase(session, members, now),
        deadline,
        timeRunning: holdsCorrige(deadline, session.restitutionHeldAt, now),
        sitsItElsewhere: elsewhere.has(enrollment.userId),
        present: present.has(enrollment.teamId),
        absenceExcused: enrollment.absenceExcused,
      };
      return [enrollment.userId, standing];
    }),
  );
}
