import { type Answer, CODE_KEY } from "@/domain/answers/answer";
import { combineAnswers, type Form } from "./combine-answers";

/** What an answer holds for one part of the form, or for `CODE_KEY`. */
export function partOfAnswer(
  { parts }: Pick<Form, "parts">,
  partId: string,
  answer: Answer,
): Answer {
  const fields = parts.find(({ id }) => id === partId)?.fields.map(({ id }) => id) ?? [CODE_KEY];
  const only = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).filter(([key]) => fields.includes(key.split("/")[0] ?? key)),
    );
  const { texts, choices, rows, photos } = answer;
  return { texts: only(texts), choices: only(choices), rows: only(rows), photos: only(photos) };
}

export function saysSomething(form: Pick<Form, "parts">, partId: string, answer: Answer): boolean {
  const { texts, choices, photos } = partOfAnswer(form, partId, answer);
  return Object.keys({ ...texts, ...choices, ...photos }).length > 0;
}

/** The student asked for their earlier text, so it prevails wherever only one value fits. */
export function bringBack(form: Form, partId: string, earlier: Answer, current: Answer): Answer {
  return combineAnswers(form, partOfAnswer(form, partId, earlier), current);
}
