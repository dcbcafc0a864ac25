import type { Announcement, Classroom } from "@/domain/board/student-view";
import type { BoardDelta } from "@/domain/board/tile";
import type { Classmate, EarlierText } from "@/domain/pairs/views";
import type { StarRef } from "@/domain/restitution/stars";

interface InSession {
  sessionId: string;
}

/** Pairs, hands, announcements, the class board and stars. */
export interface ClassroomRequests {
  "class:read"(input: InSession): Classroom;
  "class:hand"(input: InSession & { raised: boolean }): void;
  "class:ran"(input: InSession & { exerciseId: string; passed: number; total: number }): void;
  "pair:classmates"(input: InSession): Classmate[];
  "pair:invite"(input: InSession & { inviteeId: string | null }): void;
  "pair:answer"(input: InSession & { inviterId: string; accept: boolean }): void;
  "pair:leave"(input: InSession): void;
  "pair:earlier"(input: InSession & { teamId: string; exerciseId: string }): EarlierText[];
  "board:read"(input: InSession & { cursor?: string }): BoardDelta;
  "board:lower"(input: InSession & { teamId: string }): void;
  /** The id of the team's counted copy. */
  "board:copy"(input: InSession & { teamId: string; exerciseId: string }): string | null;
  "board:announce"(input: InSession & { text: string }): void;
  "star:read"(input: StarRef): boolean;
  "star:set"(input: StarRef & { starred: boolean }): void;
}

export interface ClassroomPushes {
  /** To a student whose hand or invitations changed. */
  "class:changed": InSession;
  "class:announced": InSession & { announcement: Announcement };
}
