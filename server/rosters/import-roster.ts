import type { Actor } from "@/domain/accounts";
import type { RosterImport } from "@/domain/rosters/roster";
import { requireTeacher } from "../access";
import { enrolStudents } from "../enrollments/enrol-students";
import { readRoster } from "./read-roster";

export interface RosterRequest {
  sessionId: string;
  /** A file's bytes, or pasted cells. */
  source: Uint8Array | string;
  dryRun?: boolean;
}

/** The actor is null for the command line. */
export async function importRoster(
  actor: Actor | null,
  { sessionId, source, dryRun }: RosterRequest,
): Promise<RosterImport> {
  // Before the costly reading, though `enrolStudents` checks too.
  if (actor) await requireTeacher(actor, sessionId);
  const { students, problems } = await readRoster(source);
  const outcomes = await enrolStudents(actor, { sessionId, students, dryRun });
  return { students: outcomes.map((outcome, at) => ({ ...students[at]!, outcome })), problems };
}
