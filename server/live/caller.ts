import type { Socket } from "socket.io";
import type { z } from "zod";
import type { Actor } from "@/domain/accounts";
import type { InputOf, OutputOf, RequestName } from "@/domain/live/protocol";
import type { Login } from "../auth/actor";
import type { DraftAccess } from "../drafts/draft-access";
import { singleton } from "../singleton";

/** What a connection was let into, in one session. */
export interface Seat {
  /** Undefined for an instructor. */
  teamId?: string;
  /** The exercise on their screen. */
  exerciseId?: string;
  /** The status that they were last told, if they follow it. */
  told?: string;
}

export interface Grant extends Pick<DraftAccess, "as"> {
  /** Whose cursor to remove when they leave. */
  clientId?: number;
}

/** One connection. It is closed as soon as anything that it was granted no longer holds. */
export interface Caller {
  socket: Socket;
  login: Login;
  actor: Actor;
  /** By session. */
  seats: Map<string, Seat>;
  /** Kept, since a query for each keystroke would cost more than the save. */
  drafts: Map<string, Grant>;
}

export type Handlers<Names extends RequestName> = {
  [Name in Names]: {
    input: z.ZodType<InputOf<Name>>;
    /** It must authorise the caller. */
    run: (caller: Caller, input: InputOf<Name>) => Promise<OutputOf<Name>>;
  };
};

/** Those connected to this process. */
export const callers = singleton("callers", () => new Set<Caller>());

/** Records a grant, so that it is checked again whenever the session changes. */
export function takeSeat(caller: Caller, sessionId: string, teamId?: string): Seat {
  const seat = caller.seats.get(sessionId) ?? { teamId };
  caller.seats.set(sessionId, seat);
  return seat;
}

/** The browser connects again by itself, and gets only what it still has a right to. */
export function dismiss({ socket }: Caller): void {
  socket.disconnect(true);
}
