import type { Server as HttpServer } from "node:http";
import { Server, type ServerOptions, type Socket } from "socket.io";
import { MAX_MESSAGE_BYTES } from "@/domain/drafts/limits";
import { LIVE_PATH } from "@/domain/live/protocol";
import { actorOfLogin, loginFromCookies } from "../auth/actor";
import { outcomeOf, signedOut } from "../outcome";
import { isCrossSite } from "../start/guard";
import { answerRequest } from "./answer-request";
import { type Caller, callers, dismiss } from "./caller";
import { channel, rooms } from "./channel";
import { leaveDraft } from "./draft-requests";
import { startRechecks } from "./recheck";
import { relayEvents } from "./relay-events";

export function startLive(
  http: HttpServer,
  adapter?: ServerOptions["adapter"],
): () => Promise<void> {
  const io = new Server(http, {
    path: LIVE_PATH,
    // Long polling would need sticky routing.
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 15_000,
    allowRequest: (request, answer) => answer(null, !stopping && !isCrossSite(request)),
    adapter,
  });
  const underWay = new Set<Promise<unknown>>();
  let stopping = false;

  io.use((socket, next) => {
    void outcomeOf(() => identify(socket)).then((outcome) => {
      if (outcome.ok) socket.data = outcome.data;
      next(outcome.ok ? undefined : new Error(outcome.code));
    });
  });

  io.on("connection", (socket) => {
    const identity: Identity = socket.data;
    const caller: Caller = { ...identity, socket, seats: new Map(), drafts: new Map() };
    callers.add(caller);
    void socket.join(rooms.person(caller.actor.id));
    socket.onAny((name: string, input: unknown, reply: unknown) => {
      if (stopping || typeof reply !== "function") return;
      const answered = answerRequest(caller, name, input).then((outcome) => {
        underWay.delete(answered);
        if (!outcome.ok && outcome.code === "unauthenticated") dismiss(caller);
        else reply(outcome);
      });
      underWay.add(answered);
    });
    socket.on("disconnect", () => {
      callers.delete(caller);
      for (const draftId of caller.drafts.keys()) void leaveDraft(caller, draftId);
    });
  });

  Object.assign(channel, { io, hasReplicas: adapter !== undefined });
  const stopRelay = relayEvents(io);
  const rechecks = startRechecks();
  return async () => {
    stopping = true;
    await Promise.all([...underWay, stopRelay(), rechecks.stop()]);
    channel.io = undefined;
    for (const caller of callers) dismiss(caller);
    io.engine.close();
    await io.sockets.adapter.close();
  };
}

type Identity = Pick<Caller, "login" | "actor">;

/** A tab names the person it was opened for: it must not go on under whoever signed in next. */
async function identify({ handshake }: Socket): Promise<Identity> {
  const login = await loginFromCookies(handshake.headers.cookie);
  const actor = login && (await actorOfLogin(login));
  if (!actor || (handshake.auth.userId ?? actor.id) !== actor.id) throw signedOut();
  return { login, actor };
}
