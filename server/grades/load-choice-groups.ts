import type { PublicExercise } from "@/domain/content/module";
import { type Choice, choicesOf, groupIdOf } from "@/domain/grading/choices";
import { loadAnswers } from "./load-answers";
import { type Copy, loadCopies } from "./load-copies";

export interface LoadedGroup {
  choice: Choice;
  copies: Copy[];
}

/** The counted copies that made each choice, by group id. Authorises nobody. */
export async function loadChoiceGroups(
  sessionId: string,
  exercise: PublicExercise,
): Promise<Map<string, LoadedGroup>> {
  const copies = [...(await loadCopies({ sessionId, exerciseId: exercise.id })).values()];
  const answers = await loadAnswers(copies.flatMap(({ counted }) => counted?.id ?? []));
  const groups = new Map<string, LoadedGroup>();
  for (const copy of copies) {
    const answer = answers.get(copy.counted?.id ?? "");
    for (const choice of answer ? choicesOf(exercise.parts, answer) : []) {
      const group = groups.get(groupIdOf(choice)) ?? { choice, copies: [] };
      group.copies.push(copy);
      groups.set(groupIdOf(choice), group);
    }
  }
  return groups;
}
