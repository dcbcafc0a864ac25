import type { Server } from "socket.io";
import type { Pushes } from "@/domain/live/protocol";
import { singleton } from "../singleton";

export const channel = singleton<{ io?: Server; hasReplicas?: boolean }>("live", () => ({}));

/** A room is joined only after its own check, and a student's rooms hold no other team. */
export const rooms = {
  person: (userId: string): string => `person:${userId}`,
  team: (teamId: string): string => `team:${teamId}`,
  /** Every student of the session: nothing about one team may go there. */
  students: (sessionId: string): string => `students:${sessionId}`,
  staff: (sessionId: string): string => `staff:${sessionId}`,
  draft: (draftId: string): string => `draft:${draftId}`,
};

/** Reaches every replica. It does nothing in a process that serves no browser. */
export function push<Name extends keyof Pushes>(
  room: string | string[],
  name: Name,
  payload: Pushes[Name],
): void {
  // With no room at all, Socket.IO would send to everyone.
  if (room.length > 0) channel.io?.to(room).emit(name, payload);
}
