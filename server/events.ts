import { EventEmitter } from "node:events";
import { singleton } from "./singleton";

/** Emitted after the commit, in the process that made the change. A feature adds its own by augmentation. */
export interface ServerEvents {
  /** The clock, an unlock, the publication or the list of students. */
  sessionChanged: [sessionId: string];
  /** Their role, their logins or their place in a session. */
  accessChanged: [userId: string];
  submissionChecked: [
    submission: { id: string; sessionId: string; teamId: string; exerciseId: string },
  ];
}

export const events = singleton("events", () => new EventEmitter<ServerEvents>());
