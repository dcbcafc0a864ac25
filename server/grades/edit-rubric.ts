import type { Actor } from "@/domain/accounts";
import { rubricFingerprint, rubricProblem } from "@/domain/grading/edited-rubric";
import type { Rubric } from "@/domain/grading/rubric";
import { Refusal } from "@/domain/refusal";
import { audit } from "../audit/audit";
import { changeGrading } from "./change-grading";
import type { ExerciseRef } from "../exercise-ref";

export interface EditRubricInput extends ExerciseRef {
  rubric: Rubric;
  /** The fingerprint of the rubric that the instructor started from. */
  base: string;
}

/** For this session alone. Points are derived from ticks, so graded copies follow at once. */
export function editRubric(actor: Actor, { rubric, base, ...ref }: EditRubricInput): Promise<void> {
  return changeGrading(actor, ref, async ({ tx, exercise, rubric: current }) => {
    if (base !== rubricFingerprint(current)) {
      throw new Refusal(
        "conflict",
        "Quelqu’un vient de modifier ce barème\u00a0: rechargez la page pour partir du sien.",
      );
    }
    const problem = rubricProblem(rubric, current);
    if (problem) throw new Refusal("invalid", problem);
    await tx.sessionExercise.update({
      where: { sessionId_exerciseId: ref },
      data: { rubricJson: JSON.stringify(rubric) },
    });
    await audit(tx, {
      action: "rubric.edited",
      actorId: actor.id,
      sessionId: ref.sessionId,
      detail: exercise.title,
    });
  });
}
