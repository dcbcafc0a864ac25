import { z } from "zod";
import { id } from "@/domain/inputs";
import type { RequestName } from "@/domain/live/protocol";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { studentStatuses } from "../sessions/student-status";
import { listSubmissions } from "../submissions/list-submissions";
import { readSubmission } from "../submissions/read-submission";
import { submitDraft } from "../submissions/submit-draft";
import { type Handlers, takeSeat } from "./caller";
import { rooms } from "./channel";
import { fingerprint } from "./follow-sessions";

const inSession = z.object({ sessionId: id });

export const sessionRequests: Handlers<
  Extract<RequestName, `${"session" | "submission"}:${string}`>
> = {
  "session:follow": {
    input: inSession,
    async run(caller, { sessionId }) {
      const { session, teamId } = await requireStudent(caller.actor, sessionId);
      const seat = takeSeat(caller, sessionId, teamId);
      await caller.socket.join([rooms.students(sessionId), rooms.team(teamId)]);
      const status = (await studentStatuses(session, teamId)).get(caller.actor.id);
      if (!status) throw forbidden();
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
