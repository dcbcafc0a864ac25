import { FULL_MARK, type Hundredths } from "./rubric";
import { type CopyScore, sum, within } from "./score-copy";

/** Added to one member's mark, where a pair's copy gives both the same. */
export interface Adjustment {
  points: Hundredths;
  reason: string;
}

/** `points` is null whenever there is no mark, so that nobody mistakes it for a 0. */
export type Mark =
  | { state: "graded" | "blank"; points: Hundredths }
  | { state: "absent" | "to_grade" | "resubmitted"; points: null };

export interface ExerciseWork {
  /** Null when no copy of this exercise counts. */
  score: CopyScore | null;
  adjustment?: Adjustment;
  weight: number;
}

export interface StudentMarks {
  /** In the order of the work given. */
  exercises: Mark[];
  module: Mark;
}

const ABSENT: Mark = { state: "absent", points: null };

export function exerciseMark({ score, adjustment }: Omit<ExerciseWork, "weight">): Mark {
  if (!score) return { state: "blank", points: 0 };
  if (score.state !== "graded") return { state: score.state, points: null };
  return { state: "graded", points: within(score.points + (adjustment?.points ?? 0), FULL_MARK) };
}

function moduleMark(work: ExerciseWork[]): Mark {
  let weighted = 0;
  for (const exercise of work.filter(({ weight }) => weight > 0)) {
    const { points } = exerciseMark(exercise);
    if (points === null) return { state: "to_grade", points: null };
    weighted += points * exercise.weight;
  }
  return { state: "graded", points: Math.round(weighted / sum(work.map(({ weight }) => weight))) };
}

export function studentMarks(work: ExerciseWork[]): StudentMarks {
  if (work.every(({ score }) => !score))
    return { exercises: work.map(() => ABSENT), module: ABSENT };
  return { exercises: work.map(exerciseMark), module: moduleMark(work) };
}
