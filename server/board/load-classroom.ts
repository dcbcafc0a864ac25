import type { Classroom } from "@/domain/board/student-view";
import type { Pairing } from "@/domain/pairs/views";
import { type ClassSession, db } from "../db/client";
import { classmateOf, type NamedMember, WITH_NAME } from "../pairs/load-teams";
import { loadAnnouncements } from "./load-announcements";

async function pairingOf(
  userId: string,
  sessionId: string,
  members: NamedMember[],
): Promise<Pairing> {
  const partners = members.filter((member) => member.userId !== userId).map(classmateOf);
  if (partners.length > 0) return { partners, invited: null, invitedBy: [] };
  const invitations = await db().pairInvitation.findMany({
    where: { sessionId, OR: [{ userId }, { inviteeId: userId }] },
    include: { inviter: { include: WITH_NAME }, invitee: { include: WITH_NAME } },
  });
  const sent = invitations.find((invitation) => invitation.userId === userId);
  return {
    partners,
    invited: sent ? classmateOf(sent.invitee) : null,
    invitedBy: invitations
      .filter((each) => each !== sent)
      .map(({ inviter }) => classmateOf(inviter)),
  };
}

/** One student's view. Authorises nobody. */
export async function loadClassroom(
  session: ClassSession,
  teamId: string,
  userId: string,
): Promise<Classroom> {
  const { id: sessionId, inPairs } = session;
  const members = await db().enrollment.findMany({ where: { teamId }, include: WITH_NAME });
  return {
    announcements: await loadAnnouncements(session),
    handRaised: members.some(({ handRaisedAt }) => handRaisedAt),
    pairing: inPairs ? await pairingOf(userId, sessionId, members) : null,
    hasFormerTeams:
      inPairs && (await db().formerMember.count({ where: { sessionId, userId } })) > 0,
  };
}
