import { type Answer, CODE_KEY } from "@/domain/answers/answer";
import { MAX_COMMENT_LENGTH } from "./limits";
import type { Anchor } from "./marks";

/** False once a newer submission has moved or changed the passage. */
function holdsIn(answer: Answer, { key, start, quote }: Anchor): boolean {
  return answer.texts[key]?.startsWith(quote, start) ?? false;
}

/** From 1. Null for a passage that is not code, or not there any more. */
export function lineOf(answer: Answer, anchor?: Anchor): number | null {
  if (anchor?.key !== CODE_KEY || !holdsIn(answer, anchor)) return null;
  return answer.texts[CODE_KEY]?.slice(0, anchor.start).split("\n").length ?? null;
}

export function anchorAtLine(answer: Answer, line: number): Anchor | null {
  const lines = (answer.texts[CODE_KEY] ?? "").split("\n");
  const text = lines[line - 1];
  if (text === undefined) return null;
  const start = lines.slice(0, line - 1).reduce((offset, { length }) => offset + length + 1, 0);
  return { key: CODE_KEY, start, quote: text.slice(0, MAX_COMMENT_LENGTH) };
}

/** Where these words first appear, among the texts with these keys. */
export function anchorAtWords(answer: Answer, keys: string[], words: string): Anchor | null {
  for (const key of keys) {
    const start = answer.texts[key]?.indexOf(words) ?? -1;
    if (start >= 0) return { key, start, quote: words };
  }
  return null;
}
