import type { Actor } from "@/domain/accounts";
import { requireTeacher } from "../access";
import { readSessionMarks } from "../grades/read-session-marks";
import { studentStatuses } from "../sessions/student-status";

/** Numbers of students. */
export interface ExportStatus {
  enrolled: number;
  working: number;
  absent: number;
  ungraded: number;
  /** Those whose marked copy may be handed out now. */
  released: number;
}

export async function readExportStatus(actor: Actor, sessionId: string): Promise<ExportStatus> {
  const session = await requireTeacher(actor, sessionId);
  const marks = (await readSessionMarks(actor, sessionId)).students.map(({ module }) => module);
  const statuses = [...(await studentStatuses(session)).values()];
  const absent = marks.filter(({ state }) => state === "absent").length;
  return {
    enrolled: marks.length,
    working: statuses.filter(({ phase }) => phase !== "closed").length,
    absent,
    ungraded: marks.filter(({ points }) => points === null).length - absent,
    released: statuses.filter(({ gradesVisible }) => gradesVisible).length,
  };
}
