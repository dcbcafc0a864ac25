import type { ClassHome, ClassOutline, ExerciseSheet } from "@/domain/class-view";
import { renderMarkdown } from "@/domain/markdown";
import type { ClassSession } from "../db/client";
import { publicExerciseOf, publicModuleOf } from "../sessions/snapshot";

// Shared by a student's pages and the instructor's preview of them. These authorise nobody.

export async function outlineOf(session: ClassSession): Promise<ClassOutline> {
  const { title, lesson, exercises } = await publicModuleOf(session);
  return {
    sessionId: session.id,
    title: session.title,
    timeZone: session.timeZone,
    startsAt: +session.startsAt,
    durationMinutes: session.durationMinutes,
    restitutionAt: session.restitutionAt?.getTime() ?? null,
    moduleTitle: title,
    hasLesson: lesson !== undefined,
    exercises: exercises.map(({ id, title, minutes, code }) => ({
      id,
      title,
      minutes,
      runsIn: code?.runsIn,
    })),
  };
}

export async function homeOf(session: ClassSession): Promise<ClassHome> {
  const { intro, credit } = await publicModuleOf(session);
  return {
    ...(await outlineOf(session)),
    introHtml: renderMarkdown(intro),
    creditHtml: credit && renderMarkdown(credit),
  };
}

export async function sheetOf(session: ClassSession, exerciseId: string): Promise<ExerciseSheet> {
  const { statement, ...exercise } = await publicExerciseOf(session, exerciseId);
  const { intro, exercises } = await publicModuleOf(session);
  return {
    timeZone: session.timeZone,
    number: exercises.findIndex((each) => each.id === exerciseId) + 1,
    exercise,
    statementHtml: renderMarkdown(statement),
    introHtml: renderMarkdown(intro),
  };
}
