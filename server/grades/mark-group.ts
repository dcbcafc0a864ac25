import type { Actor } from "@/domain/accounts";
import type { GroupOutcome } from "@/domain/grading/desk-views";
import { partMarksOf, withItem } from "@/domain/grading/edit-marks";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { audit } from "../audit/audit";
import { changeGrading } from "./change-grading";
import { loadChoiceGroups } from "./load-choice-groups";
import { marksColumns } from "./load-copies";
import type { ExerciseRef } from "../exercise-ref";

export interface MarkGroupInput extends ExerciseRef {
  groupId: string;
  itemId: string;
  ticked: boolean;
  /** Otherwise a part that a grader has finished stays as they left it. */
  includeValidated: boolean;
}

/** Ticks or unticks one item on every copy that made one choice. Typed points are never replaced. */
export function markGroup(actor: Actor, input: MarkGroupInput): Promise<GroupOutcome> {
  const { sessionId, exerciseId, itemId, ticked } = input;
  return changeGrading(actor, input, async ({ tx, exercise, rubric }) => {
    const part = rubric.parts.find(({ items }) => items.some(({ id }) => id === itemId));
    const group = (await loadChoiceGroups(sessionId, exercise)).get(input.groupId);
    if (!part || !group)
      throw new Refusal(
        "conflict",
        "Ce groupe ou ce critère n’existe plus\u00a0: rechargez la page.",
      );

    const differing = group.copies.filter(
      ({ marks }) => partMarksOf(marks, part.id).ticked.includes(itemId) !== ticked,
    );
    const rows = differing.flatMap(({ teamId, marks, counted }) => {
      const { typed, validatedOn } = partMarksOf(marks, part.id);
      if (
        !counted ||
        typed !== undefined ||
        (validatedOn === counted.id && !input.includeValidated)
      )
        return [];
      const columns = marksColumns(withItem(marks, part.id, itemId, ticked));
      return {
        teamId,
        exerciseId,
        submissionId: validatedOn ?? counted.id,
        gradedById: actor.id,
        ...columns,
      };
    });
    if (rows.length > 0) {
      // Two statements whatever the group's size: on SQLite the whole class waits for this transaction.
      await tx.grade.deleteMany({
        where: { exerciseId, teamId: { in: rows.map(({ teamId }) => teamId) } },
      });
      await tx.grade.createMany({ data: rows });
      const label = part.items.find(({ id }) => id === itemId)?.label;
      const detail = `${exercise.title}\u00a0: «\u00a0${label}\u00a0» ${ticked ? "coché" : "décoché"} sur ${counted(rows.length, "copie")}`;
      await audit(tx, { action: "grade.changed", actorId: actor.id, sessionId, detail });
    }
    return { changed: rows.length, spared: differing.length - rows.length };
  });
}
