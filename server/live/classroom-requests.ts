import { z } from "zod";
import type { Actor } from "@/domain/accounts";
import { MAX_ANNOUNCEMENT_LENGTH } from "@/domain/board/student-view";
import { id, requiredText } from "@/domain/inputs";
import type { ClassroomRequests } from "@/domain/live/classroom-protocol";
import { findCountedCopy } from "../board/find-counted-copy";
import { loadClassroom } from "../board/load-classroom";
import { readBoard } from "../board/read-board";
import { recordRun } from "../board/record-run";
import { sendAnnouncement } from "../board/send-announcement";
import { lowerHand, setOwnHand } from "../board/set-hand";
import { answerInvitation } from "../pairs/answer-invitation";
import { invitePartner } from "../pairs/invite-partner";
import { leaveTeam } from "../pairs/leave-team";
import { listFreeClassmates } from "../pairs/list-free-classmates";
import { readEarlierTexts } from "../pairs/read-earlier-texts";
import { isStarred } from "../restitution/is-starred";
import { setStar } from "../restitution/set-star";
import type { Caller, Handlers } from "./caller";
import { seatStudent } from "./session-requests";

const inSession = z.object({ sessionId: id });
const ofTeam = inSession.extend({ teamId: id, exerciseId: id });
const checks = z.int().min(0).max(1000);
const star = ofTeam.extend({
  partId: id.optional(),
  scenarioId: requiredText("Scénario", 200).optional(),
  submissionId: id.optional(),
});

/** Each of these operations authorises its caller on every call. */
function handler<I, T>(
  input: z.ZodType<I>,
  operation: (actor: Actor, input: I) => Promise<T>,
): { input: z.ZodType<I>; run: (caller: Caller, input: I) => Promise<T> } {
  return { input, run: ({ actor }, parsed) => operation(actor, parsed) };
}

export const classroomRequests: Handlers<keyof ClassroomRequests> = {
  "class:read": {
    input: inSession,
    async run(caller, { sessionId }) {
      const { session, teamId } = await seatStudent(caller, sessionId);
      return loadClassroom(session, teamId, caller.actor.id);
    },
  },
  "class:hand": handler(inSession.extend({ raised: z.boolean() }), setOwnHand),
  "class:ran": handler(
    inSession.extend({ exerciseId: id, passed: checks, total: checks }),
    recordRun,
  ),
  "pair:classmates": handler(inSession, listFreeClassmates),
  "pair:invite": handler(inSession.extend({ inviteeId: id.nullable() }), invitePartner),
  "pair:answer": handler(
    inSession.extend({ inviterId: id, accept: z.boolean() }),
    answerInvitation,
  ),
  "pair:leave": handler(inSession, leaveTeam),
  "pair:earlier": handler(ofTeam, readEarlierTexts),
  "board:read": handler(inSession.extend({ cursor: z.string().max(100).optional() }), readBoard),
  "board:lower": handler(inSession.extend({ teamId: id }), lowerHand),
  "board:copy": handler(ofTeam, findCountedCopy),
  "board:announce": handler(
    inSession.extend({ text: requiredText("Annonce", MAX_ANNOUNCEMENT_LENGTH) }),
    sendAnnouncement,
  ),
  "star:read": handler(star, isStarred),
  "star:set": handler(star.extend({ starred: z.boolean() }), setStar),
};
