import { type Actor, fullName } from "@/domain/accounts";
import { formatMark } from "@/domain/grading/mark-labels";
import type { MarkedCopy } from "@/domain/grading/views";
import { db } from "../db/client";
import { describeTeamWork } from "./describe-team-work";

/** One session as its student may have it now: hidden results and marks wait for their time. */
export async function describeEnrollment(
  actor: Actor,
  sessionId: string,
  { unlocked, copy }: { unlocked: string[]; copy?: MarkedCopy },
): Promise<object> {
  const name = { select: { user: { select: { firstName: true, lastName: true } } } } as const;
  const enrollment = await db().enrollment.findUniqueOrThrow({
    where: { sessionId_userId: { sessionId, userId: actor.id } },
    include: {
      session: true,
      team: { select: { members: { where: { userId: { not: actor.id } }, ...name } } },
      formerTeams: true,
      secondLooks: true,
      invitationSent: { select: { invitee: name } },
      invitationsReceived: { select: { inviter: name } },
    },
  });
  const { session, invitationSent } = enrollment;
  const formerTeams = [];
  for (const { teamId, leftAt } of enrollment.formerTeams) {
    formerTeams.push({ quitteeLe: leftAt, ...(await describeTeamWork(teamId, unlocked)) });
  }

  return {
    titre: session.title,
    inscritLe: enrollment.createdAt,
    inscritParCode: enrollment.joinedByCode,
    groupe: enrollment.group,
    minutesSupplementaires: enrollment.extraMinutes,
    echeancePersonnelle: enrollment.personalEndsAt,
    absenceExcusee: enrollment.absenceExcused,
    corrigeAccessibleDepuis: enrollment.corrigeShownAt,
    mainLeveeDepuis: enrollment.handRaisedAt,
    partenaires: enrollment.team.members.map(({ user }) => fullName(user)),
    invitationEnvoyeeA: invitationSent && fullName(invitationSent.invitee.user),
    invitationsRecuesDe: enrollment.invitationsReceived.map(({ inviter }) =>
      fullName(inviter.user),
    ),
    travail: await describeTeamWork(enrollment.teamId, unlocked),
    anciennesEquipes: formerTeams,
    demandesDeRelecture: enrollment.secondLooks.map(
      ({ exerciseId, createdAt, message, reply }) => ({
        exercice: exerciseId,
        date: createdAt,
        message,
        reponse: copy ? reply : null,
      }),
    ),
    notes: copy
      ? {
          finale: formatMark(copy.module),
          exercices: copy.exercises.map(({ exercise, mark, marking }) => ({
            exercice: exercise.id,
            note: formatMark(mark),
            correctionEnCentiemes: marking,
          })),
        }
      : "Elles figureront ici une fois publiées.",
  };
}
