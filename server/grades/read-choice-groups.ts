import type { Actor } from "@/domain/accounts";
import { groupIdOf, isProposed, partsMarking } from "@/domain/grading/choices";
import type { ChoiceGroup, GroupedQuestion } from "@/domain/grading/desk-views";
import { partMarksOf } from "@/domain/grading/edit-marks";
import type { RubricPart } from "@/domain/grading/rubric";
import { requireTeacher } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { publicExerciseOf } from "../sessions/snapshot";
import { loadChoiceGroups, type LoadedGroup } from "./load-choice-groups";
import type { ExerciseRef } from "../exercise-ref";

function summarise({ choice, copies }: LoadedGroup, parts: RubricPart[]): ChoiceGroup {
  return {
    id: groupIdOf(choice),
    label: choice.options.map(({ label }) => label).join(" + ") || "Sans réponse",
    copies: copies.length,
    validated: copies.filter(({ marks, counted }) =>
      parts.some((part) => partMarksOf(marks, part.id).validatedOn === counted?.id),
    ).length,
    items: parts.flatMap((part) =>
      part.items.map((item) => ({
        id: item.id,
        label: item.label,
        points: item.points,
        proposed: isProposed(item, [choice]),
        ticked: copies.filter(({ marks }) => partMarksOf(marks, part.id).ticked.includes(item.id))
          .length,
      })),
    ),
  };
}

export async function readChoiceGroups(
  actor: Actor,
  { sessionId, exerciseId }: ExerciseRef,
): Promise<{ title: string; questions: GroupedQuestion[] }> {
  const exercise = await publicExerciseOf(await requireTeacher(actor, sessionId), exerciseId);
  const { rubric } = await readPrivateExercise(actor, sessionId, exerciseId);
  const groups = [...(await loadChoiceGroups(sessionId, exercise)).values()];
  const questions = exercise.parts.flatMap((part) => {
    const ofPart = groups.filter(({ choice }) => choice.partId === part.id);
    const labels = new Map(ofPart.map(({ choice }) => [choice.key, choice.question]));
    return [...labels].map(([key, question]) => ({
      key,
      question,
      partTitle: part.title,
      groups: ofPart
        .filter(({ choice }) => choice.key === key)
        .map((group) => summarise(group, partsMarking(rubric, part.id)))
        .toSorted((a, b) => b.copies - a.copies || a.id.localeCompare(b.id)),
    }));
  });
  return { title: exercise.title, questions };
}
