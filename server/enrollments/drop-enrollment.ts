import { db, type Enrollment } from "../db/client";

/** Deletes what is theirs alone: a partner keeps the team and its work. The caller holds the session's lock. */
export async function dropEnrollment(enrollment: Enrollment): Promise<void> {
  const { sessionId, userId } = enrollment;
  const former = await db().formerMember.findMany({ where: { sessionId, userId } });
  const teamIds = [enrollment, ...former].map(({ teamId }) => teamId);
  await leaveTimeToPartners(enrollment);
  await db().enrollment.deleteMany({ where: { sessionId, userId } });
  await db().team.deleteMany({
    where: { id: { in: teamIds }, members: { none: {} }, formerMembers: { none: {} } },
  });
}

/** A team's deadline is its members' latest: once at work, a shorter one would make the partner late. */
async function leaveTimeToPartners({
  teamId,
  extraMinutes,
  personalEndsAt,
}: Enrollment): Promise<void> {
  await db().enrollment.updateMany({
    where: {
      teamId,
      extraMinutes: { lt: extraMinutes },
      session: { opensAt: { lte: new Date() } },
    },
    data: { extraMinutes },
  });
  if (!personalEndsAt) return;
  await db().enrollment.updateMany({
    where: { teamId, OR: [{ personalEndsAt: null }, { personalEndsAt: { lt: personalEndsAt } }] },
    data: { personalEndsAt },
  });
}
