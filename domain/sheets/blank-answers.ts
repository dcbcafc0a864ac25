import type { Label } from "./labels";
import { FENCE, isBlank } from "./lines";
import type { OutlinedLine } from "./outline";
import { asksAQuestion, isPlaceholder, namesAStatement, wordsOf } from "./vocabulary";

const ROOM = /_{3}|\.{3}|…|\p{L}/u;
const EMPTY_PROMPT = /^[^:]{1,30}:[\s*_.…]*$/;

/**
 * Whether a label only leaves room for the student's answer, and so belongs to the statement.
 * `startsAnother` tells the lines that begin the next question or exercise.
 */
export function isLeftBlank(
  line: OutlinedLine,
  label: Label,
  following: OutlinedLine[],
  startsAnother: (next: OutlinedLine) => boolean,
): boolean {
  const words = wordsOf(label.text);
  if (label.before || !isPlaceholder(label.after) || /corrig|attendu|\bbonne/.test(words))
    return false;
  const invites = /^(?:\d+ )?(?:reponse|answer)(?: \d+| [a-z])?$/.test(words);
  let hasRoom = ROOM.test(label.after.replace(/<[^<>]*>/g, ""));

  for (const next of following) {
    const isEmptyFence =
      next.fenceEnd !== undefined &&
      following.slice(next.index - line.index, next.fenceEnd - line.index - 1).every(isBlank);
    hasRoom ||= isEmptyFence;
    if (next.hidden || next.underline || isBlank(next) || FENCE.test(next.shown)) continue;
    if (startsAnother(next)) break;
    if (!next.depth && isPlaceholder(next.shown.replace(/^[\s>]*(?:\d+|[a-z])[.)]/, ""))) {
      hasRoom ||= ROOM.test(next.shown);
    } else if (next.depth || !EMPTY_PROMPT.test(next.shown)) {
      return hasRoom || (invites && goesOnWithStatement(line, next));
    }
  }
  return hasRoom || invites;
}

function goesOnWithStatement(line: OutlinedLine, next: OutlinedLine): boolean {
  if (next.code) return false;
  if (next.depth) {
    const isSection =
      namesAStatement(next.shown) ||
      /^(?:bonus|pour aller|rendu|conclusion)/.test(wordsOf(next.shown));
    return isSection && !next.step && next.depth <= (line.depth || next.depth);
  }
  const isNextItem =
    line.container &&
    next.index > line.container.last &&
    /^\s*\d+[.)]/.test(next.shown) &&
    !/^\s*>/.test(line.shown);
  return Boolean(isNextItem) || asksAQuestion(next.shown);
}
