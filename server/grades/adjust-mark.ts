import type { Actor } from "@/domain/accounts";
import { formatSigned } from "@/domain/grading/mark-labels";
import type { Hundredths } from "@/domain/grading/rubric";
import { Refusal } from "@/domain/refusal";
import { audit } from "../audit/audit";
import { studentOf } from "../enrollments/student-of";
import { changeGrading } from "./change-grading";
import type { ExerciseRef } from "../exercise-ref";

export interface AdjustInput extends ExerciseRef {
  userId: string;
  /** 0 removes the adjustment. */
  points: Hundredths;
  reason: string;
  /** The adjustment that the grader saw. */
  basePoints: Hundredths;
}

/** Moves one student's mark for an exercise, and not their partner's. */
export function adjustMark(
  actor: Actor,
  { points, reason, basePoints, ...key }: AdjustInput,
): Promise<void> {
  return changeGrading(actor, key, async ({ tx, exercise }) => {
    await studentOf(key);
    if (points !== 0 && !reason) throw new Refusal("invalid", "Indiquez le motif de l’ajustement.");
    const before = (await tx.gradeAdjustment.findFirst({ where: key }))?.points ?? 0;
    if (before !== basePoints) {
      throw new Refusal(
        "conflict",
        `Un autre correcteur vient d’ajuster cette note (${formatSigned(before)})\u00a0: rechargez la page.`,
      );
    }
    await tx.gradeAdjustment.deleteMany({ where: key });
    if (points !== 0) await tx.gradeAdjustment.create({ data: { ...key, points, reason } });
    await audit(tx, {
      action: "grade.adjusted",
      actorId: actor.id,
      subjectId: key.userId,
      sessionId: key.sessionId,
      detail: `${exercise.title}\u00a0: ${formatSigned(before)} → ${formatSigned(points)}`,
    });
  });
}
