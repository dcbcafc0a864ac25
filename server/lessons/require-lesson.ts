import type { Actor } from "@/domain/accounts";
import type { Lesson, PublicModule } from "@/domain/content/module";
import { forbidden, requireStudent, requireTeacher } from "../access";
import { publicModuleOf } from "../sessions/snapshot";
import { studentStatus } from "../sessions/student-status";

export interface LessonAccess {
  module: PublicModule;
  lesson: Lesson;
  /** Like the statements, the lesson reaches students once the session has started. */
  started: boolean;
  archived: boolean;
}

export async function requireLesson(actor: Actor, sessionId: string): Promise<LessonAccess> {
  const isStudent = actor.role === "student";
  const session = isStudent
    ? (await requireStudent(actor, sessionId)).session
    : await requireTeacher(actor, sessionId);
  const module = await publicModuleOf(session);
  if (!module.lesson) throw forbidden();
  const started = !isStudent || (await studentStatus(actor, sessionId)).phase !== "waiting";
  return { module, lesson: module.lesson, started, archived: session.archivedAt !== null };
}
