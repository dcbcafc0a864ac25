import { z } from "zod";
import { id } from "@/domain/inputs";
import type { RequestName } from "@/domain/live/protocol";
import { requireStudent, requireTeacher } from "../access";
import type { ClassSession } from "../db/client";
import { statusInTeam } from "../sessions/student-status";
import { listSubmissions } from "../submissions/list-submissions";
import { readSubmission } from "../submissions/read-submission";
import { submitDraft } from "../submissions/submit-draft";
import { type Caller, type Handlers, type Seat, takeSeat } from "./caller";
import { rooms } from "./channel";
import { fingerprint } from "./follow-sessions";

const inSession = z.object({ sessionId: id });

/** Comes before reading, so that a change is either in the answer or pushed. */
export async function seatStudent(
  caller: Caller,
  sessionId: string,
): Promise<{ session: ClassSession; teamId: string; seat: Seat }> {
  const { session, teamId } = await requireStudent(caller.actor, sessionId);
  const seat = takeSeat(caller, sessionId, teamId);
  await caller.socket.join([rooms.students(sessionId), rooms.team(teamId)]);
  return { session, teamId, seat };
}

export const sessionRequests: Handlers<
  Extract<RequestName, `${"session" | "submission"}:${string}`>
> = {
  "session:follow": {
    input: inSession,
    async run(caller, { sessionId }) {
      const { session, teamId, seat } = await seatStudent(caller, sessionId);
      const status = await statusInTeam(caller.actor, { session, teamId });
      seat.told = fingerprint(status);
      return status;
    },
  },
  "session:supervise": {
    input: inSession,
    async run(caller, { sessionId }) {
      await requireTeacher(caller.actor, sessionId);
      takeSeat(caller, sessionId);
      await caller.socket.join(rooms.staff(sessionId));
    },
  },
  "submission:create": {
    input: z.object({ draftId: id }),
    run: ({ actor }, input) => submitDraft(actor, input),
  },
  "submission:read": {
    input: z.object({ submissionId: id }),
    run: ({ actor }, input) => readSubmission(actor, input),
  },
  "submission:list": {
    input: inSession,
    run: ({ actor }, input) => listSubmissions(actor, input),
  },
};
