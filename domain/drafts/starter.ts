import { type Answer, CODE_KEY, emptyAnswer } from "@/domain/answers/answer";
import type { Lesson, PublicExercise } from "@/domain/content/module";

/** The `exerciseId` of the draft that holds a lesson's cells. It has no deadline and is never submitted. */
export const LESSON_ID = "lesson";

export function starterAnswer(exercise: Pick<PublicExercise, "parts" | "code">): Answer {
  const answer = emptyAnswer();
  if (exercise.code) answer.texts[CODE_KEY] = exercise.code.starter;
  for (const field of exercise.parts.flatMap((part) => part.fields)) {
    if (field.kind !== "table" || field.rows.kind !== "growing") continue;
    answer.rows[field.id] = Array.from({ length: field.rows.initial }, (_, row) => `r${row + 1}`);
  }
  return answer;
}

/** One text for each step, under the step's id. */
export function lessonAnswer(lesson: Lesson): Answer {
  const texts = Object.fromEntries(lesson.steps.map((step) => [step.id, step.code]));
  return { ...emptyAnswer(), texts };
}
