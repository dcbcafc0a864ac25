import type { Actor } from "@/domain/accounts";
import type { Classroom } from "@/domain/board/student-view";
import type { Pairing } from "@/domain/pairs/views";
import { requireStudent } from "../access";
import { db } from "../db/client";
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

export async function readClassroom(
  actor: Actor,
  { sessionId }: { sessionId: string },
): Promise<Classroom> {
  const { session, teamId, handRaisedAt } = await requireStudent(actor, sessionId);
  const announcements = await loadAnnouncements(session);
  if (!session.inPairs)
    return {
      announcements,
      handRaised: handRaisedAt !== null,
      pairing: null,
      hasFormerTeams: false,
    };
  const members = await db().enrollment.findMany({ where: { teamId }, include: WITH_NAME });
  return {
    announcements,
    handRaised: members.some((member) => member.handRaisedAt),
    pairing: await pairingOf(actor.id, sessionId, members),
    hasFormerTeams: (await db().formerMember.count({ where: { sessionId, userId: actor.id } })) > 0,
  };
}
