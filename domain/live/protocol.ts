import type { Answer } from "@/domain/answers/answer";
import type { SubmissionSummary, VersionSummary } from "@/domain/drafts/versions";
import type { StudentStatus } from "@/domain/student-status";
import type { ClassroomPushes, ClassroomRequests } from "./classroom-protocol";

export const LIVE_PATH = "/api/live";

/**
 * Socket.IO sends each binary value as a frame of its own, and between replicas through a table:
 * text is cheaper on both counts.
 */
type Base64 = string;

interface DraftId {
  draftId: string;
}

/** What a browser may ask. The answer is an `ActionResult` of the return type. */
export interface Requests extends ClassroomRequests {
  /** Joins the student's rooms: their session's and their team's. */
  "session:follow"(input: { sessionId: string }): StudentStatus;
  /** Joins the instructors' room. */
  "session:supervise"(input: { sessionId: string }): void;
  /** Finds or seeds the team's draft, and notes that the student is on this exercise. */
  "draft:open"(input: { sessionId: string; exerciseId: string }): DraftId;
  "draft:watch"(input: { teamId: string; exerciseId: string }): DraftId;
  /** Subscribes to a draft. `snapshot` tells what the server holds, deletions included. */
  "draft:sync"(input: DraftId & { stateVector: Base64; clientId: number }): {
    seq: number;
    update: Base64;
    snapshot: Base64;
  };
  /** Answered after the commit. `seq` is null when the server had it all already. */
  "draft:save"(input: DraftId & { update: Base64; cursor?: Base64 }): { seq: number | null };
  "draft:cursor"(input: DraftId & { cursor: Base64 }): void;
  "draft:leave"(input: DraftId): void;
  "draft:history"(input: DraftId): VersionSummary[];
  "draft:version"(input: DraftId & { versionId: string }): Answer;
  "submission:create"(input: DraftId): SubmissionSummary;
  "submission:read"(input: { submissionId: string }): Answer;
  /** Newest first. */
  "submission:list"(input: { sessionId: string }): SubmissionSummary[];
}

/** What the server says unasked. Any of it may be lost: a screen asks again when it reconnects. */
export interface Pushes extends ClassroomPushes {
  "session:status": { sessionId: string; status: StudentStatus };
  /** To instructors. */
  "session:changed": { sessionId: string };
  "draft:update": DraftId & { seq: number; update: Base64; cursor?: Base64 };
  /** The last update stored, for those who may have missed it. */
  "draft:head": DraftId & { seq: number };
  "draft:cursor": DraftId & { cursor: Base64 };
  "draft:left": DraftId & { clientId: number };
  /** To the team and its instructors: a copy was stored, checked or accepted. */
  "submission:changed": {
    id: string;
    sessionId: string;
    teamId: string;
    exerciseId: string;
    /** For the team alone: the copy that was stored, unless it is late. */
    copy?: SubmissionSummary;
    checked?: true;
  };
}

export type RequestName = keyof Requests;
export type InputOf<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type OutputOf<Name extends RequestName> = ReturnType<Requests[Name]>;
