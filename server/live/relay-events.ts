import type { Server } from "socket.io";
import type { Pushes } from "@/domain/live/protocol";
import { events } from "../events";
import { callers, dismiss } from "./caller";
import { channel, push, rooms } from "./channel";
import { followSessions } from "./follow-sessions";
import { type Presence, presenceHere } from "./presence";

/** Carries the server's events to the screens, and to the other replicas. Returns what stops it. */
export function relayEvents(io: Server): () => Promise<void> {
  const sessions = followSessions();

  function everywhere(name: string, handle: (id: string) => void): (id: string) => void {
    io.on(name, handle);
    return (id) => {
      handle(id);
      if (channel.hasReplicas) io.serverSideEmit(name, id);
    };
  }

  const sessionChanged = everywhere("sessionChanged", sessions.changed);
  const accessChanged = everywhere("accessChanged", (userId) => {
    for (const caller of callers) if (caller.actor.id === userId) dismiss(caller);
  });
  const submissionChanged = ({ copy, ...news }: Pushes["submission:changed"]): void => {
    push(rooms.team(news.teamId), "submission:changed", { ...news, copy });
    push(rooms.staff(news.sessionId), "submission:changed", news);
  };
  const submissionChecked = (news: Pushes["submission:changed"]): void =>
    submissionChanged({ ...news, checked: true });
  io.on("presence", (sessionId: string, answer: (here: Presence[]) => void) =>
    answer(presenceHere(sessionId)),
  );

  const listen = (method: "on" | "off"): void => {
    events[method]("sessionChanged", sessionChanged);
    events[method]("accessChanged", accessChanged);
    events[method]("submissionStored", submissionChanged);
    events[method]("submissionChecked", submissionChecked);
  };
  listen("on");
  return () => {
    listen("off");
    return sessions.stop();
  };
}
