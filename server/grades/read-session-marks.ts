import type { Actor } from "@/domain/accounts";
import { studentMarks } from "@/domain/grading/student-marks";
import type { SessionMarks, StudentRow } from "@/domain/grading/views";
import { requireTeacher } from "../access";
import { loadClassWork, type StudentWork } from "./load-class-work";
import { readScheme } from "./read-scheme";

export function studentRow({ student, teamId, work }: StudentWork): StudentRow {
  const comments = work.map(({ copy, score }) =>
    copy && score?.state === "graded" ? copy.marks.comment : "",
  );
  return { ...student, ...studentMarks(work), teamId, comments };
}

/** Every student's marks, published or not, for an instructor. */
export async function readSessionMarks(actor: Actor, sessionId: string): Promise<SessionMarks> {
  const session = await requireTeacher(actor, sessionId);
  const scheme = await readScheme(actor, session);
  return {
    title: session.title,
    exercises: scheme.map(({ exercise: { id, title }, weight }) => ({ id, title, weight })),
    students: (await loadClassWork(sessionId, scheme)).map(studentRow),
  };
}
