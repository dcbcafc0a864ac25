import type { Actor } from "@/domain/accounts";
import type { Rubric } from "@/domain/grading/rubric";
import { requireTeacher } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { publicExerciseOf } from "../sessions/snapshot";
import type { ExerciseRef } from "../exercise-ref";

/** For instructors alone, whom the gate would not tell from a student past the unlock. */
export async function readRubric(
  actor: Actor,
  { sessionId, exerciseId }: ExerciseRef,
): Promise<{ title: string; rubric: Rubric; published: boolean }> {
  const session = await requireTeacher(actor, sessionId);
  const { title } = await publicExerciseOf(session, exerciseId);
  const { rubric } = await readPrivateExercise(actor, sessionId, exerciseId);
  return { title, rubric, published: session.gradesPublishedAt !== null };
}
