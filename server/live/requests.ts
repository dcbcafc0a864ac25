import type { RequestName } from "@/domain/live/protocol";
import type { Handlers } from "./caller";
import { classroomRequests } from "./classroom-requests";
import { draftRequests } from "./draft-requests";
import { sessionRequests } from "./session-requests";

/** Everything that a browser may ask on the live channel. */
export const REQUESTS: Handlers<RequestName> = {
  ...sessionRequests,
  ...draftRequests,
  ...classroomRequests,
};
