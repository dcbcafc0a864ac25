import { type Actor, fullName } from "@/domain/accounts";
import type { MovedMark, RubricPreview } from "@/domain/grading/desk-views";
import { rubricProblem } from "@/domain/grading/edited-rubric";
import type { Rubric } from "@/domain/grading/rubric";
import { scoreCopy } from "@/domain/grading/score-copy";
import { exerciseMark } from "@/domain/grading/student-marks";
import { Refusal } from "@/domain/refusal";
import { forbidden, requireTeacher } from "../access";
import { loadClassWork } from "./load-class-work";
import { readScheme } from "./read-scheme";
import type { ExerciseRef } from "../exercise-ref";

const MOVES_SHOWN = 200;

/** Losing a mark, or gaining one, ranks above any change of points. */
function sizeOf({ before, after }: MovedMark): number {
  return before.points === null || after.points === null
    ? Number.MAX_SAFE_INTEGER
    : Math.abs(after.points - before.points);
}

/** Whose marks this rubric would move. Changes nothing. */
export async function previewRubric(
  actor: Actor,
  { sessionId, exerciseId, rubric }: ExerciseRef & { rubric: Rubric },
): Promise<RubricPreview> {
  const scheme = await readScheme(actor, await requireTeacher(actor, sessionId));
  const current = scheme.find(({ exercise }) => exercise.id === exerciseId);
  if (!current) throw forbidden();
  const problem = rubricProblem(rubric, current.rubric);
  if (problem) throw new Refusal("invalid", problem);

  const marked = (await loadClassWork(sessionId, [current])).flatMap(
    ({ student, work: [work] }) => {
      if (!work?.copy?.counted) return [];
      const before = exerciseMark(work);
      const after = exerciseMark({
        ...work,
        score: scoreCopy(rubric, work.copy.marks, work.copy.counted),
      });
      if (before.points === null && after.points === null) return [];
      return { userId: student.userId, name: fullName(student), before, after };
    },
  );
  const moves = marked.filter(({ before, after }) => before.points !== after.points);
  return {
    moves: moves.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOVES_SHOWN),
    moved: moves.length,
    unchanged: marked.length - moves.length,
  };
}
