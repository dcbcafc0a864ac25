import type { Stage, TestClass, TestStudent } from "../support/factories";

export const CALLERS = [
  "anonymous",
  "student",
  "otherStudent",
  "otherInstructor",
  "instructor",
  "admin",
] as const;
export type Caller = (typeof CALLERS)[number];

export const ADMIN: Caller[] = ["admin"];
export const TEACHERS: Caller[] = ["instructor", "admin"];
export const STAFF: Caller[] = ["otherInstructor", ...TEACHERS];
/** `otherStudent` is in the same session, in another team. */
export const STUDENTS: Caller[] = ["student", "otherStudent"];
export const SIGNED_IN: Caller[] = [...STUDENTS, ...STAFF];
export const EVERYONE: Caller[] = [...CALLERS];

/** A session of module 1 in pairs mode, where `student` has handed in `decomposition` once it is open. */
export interface World extends TestClass {
  student: TestStudent;
  otherStudent: TestStudent;
  submissionId: string;
}

export interface Row {
  /** "page /seances/[id]", "GET /api/health", "action openSessionAction" or "socket draft:open". */
  entry: string;
  /** Everyone else must be refused as unauthenticated or forbidden. Any other refusal counts as let in, but "invalid" fails the row. */
  allow: Caller[];
  /** "open" by default. */
  stage?: Stage;
  moduleId?: string;
  /**
   * A path (or `{ path, body, headers }`) for a page or a handler, the input for an action or an event.
   * It may store what it needs first. By default, `[id]` in the path is the session's id and the
   * input is `{ sessionId }`.
   */
  request?: (world: World) => unknown;
}
