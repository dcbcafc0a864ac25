import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { isFree, loadTeams } from "./load-teams";
import { studentTurn } from "./student-turn";

/** Replaces the student's invitation. With no invitee, withdraws it. */
export function invitePartner(
  actor: Actor,
  { sessionId, inviteeId }: { sessionId: string; inviteeId: string | null },
): Promise<void> {
  return studentTurn(actor, sessionId, async (session) => {
    const ours = { sessionId, userId: actor.id };
    const earlier = await db().pairInvitation.findMany({ where: ours });
    await db().pairInvitation.deleteMany({ where: ours });
    const concerned = earlier.map((invitation) => invitation.inviteeId);
    if (!inviteeId) return { concerned };

    // One wording for every cause: why a classmate cannot pair is their own business.
    if ((await loadTeams(session, [actor.id, inviteeId])).filter(isFree).length !== 2)
      throw new Refusal(
        "conflict",
        "Vous ne pouvez pas, ou plus, former un binôme avec cette personne.",
      );
    await db().pairInvitation.create({ data: { ...ours, inviteeId } });
    return { concerned: [...concerned, inviteeId] };
  });
}
