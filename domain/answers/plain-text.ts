import type { Field, FormPart } from "@/domain/content/fields";
import type { PublicExercise } from "@/domain/content/module";
import { type Answer, cellKey, CODE_KEY } from "./answer";
import { chosenLabels, isAnswered, meaningfulRows, type Question } from "./values";

const NO_ANSWER = "(sans réponse)";

function valueAsText(question: Question, key: string, answer: Answer): string {
  if (!isAnswered(question, key, answer)) return NO_ANSWER;
  if (question.kind === "choice") return chosenLabels(question, key, answer).join(", ");
  return [answer.texts[key], answer.photos[key] && "(photo jointe)"].filter(Boolean).join("\n");
}

function fieldAsText(field: Field, parts: FormPart[], answer: Answer): string {
  if (field.kind !== "table") return valueAsText(field, field.id, answer);
  const lines = meaningfulRows(field, parts, answer).flatMap((row) => [
    row.origin ? `- ${row.label}\u00a0: ${row.origin}` : `- ${row.label}`,
    ...field.columns.map((column) => {
      const value = valueAsText(column, cellKey(field.id, row.id, column.id), answer);
      return `  - ${column.label}\u00a0: ${value}`;
    }),
  ]);
  return lines.join("\n") || NO_ANSWER;
}

/** An exercise that is only code gives its source untouched, so that it can be run again. */
export function answerAsText(
  { parts, code }: Pick<PublicExercise, "parts" | "code">,
  answer: Answer,
): string {
  const written = parts.flatMap((part) => [
    `## ${part.title}`,
    ...part.fields.map((field) => `### ${field.label}\n${fieldAsText(field, parts, answer)}`),
  ]);
  return [...(code ? [answer.texts[CODE_KEY] ?? ""] : []), ...written].join("\n\n");
}
