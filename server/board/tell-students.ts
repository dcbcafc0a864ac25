import { push, rooms } from "../live/channel";

/** Their hand or their invitations changed: each asks for their own view again. */
export function tellStudents(sessionId: string, userIds: string[]): void {
  push(userIds.map(rooms.person), "class:changed", { sessionId });
}
