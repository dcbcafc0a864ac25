import { saveFile } from "@/components/ui/save-file";
import { type Answer, CODE_KEY } from "@/domain/answers/answer";
import { answerAsText } from "@/domain/answers/plain-text";
import type { PublicExercise } from "@/domain/content/module";

/** Needs no network. Without the exercise, the file holds the texts with no labels. */
export function downloadAnswer(answer: Answer, exercise?: Omit<PublicExercise, "statement">): void {
  const onlyCode = Object.keys({ ...answer.texts, ...answer.choices }).join() === CODE_KEY;
  const text =
    exercise && !onlyCode
      ? answerAsText(exercise, answer)
      : Object.values(answer.texts).join("\n\n");
  saveFile(`brouillon-${exercise?.id ?? "pupitre"}.${onlyCode ? "ts" : "txt"}`, text);
}
