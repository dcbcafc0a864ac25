import type { Label } from "./labels";
import { FENCE, isBlank, type Line } from "./lines";
import { isPlaceholder, wordsOf } from "./vocabulary";

/**
 * Whether a label only leaves room for the student's answer, and so belongs to the statement.
 * `startsAnother` tells the lines that begin the next question or exercise.
 */
export function isLeftBlank(
  lines: Line[],
  index: number,
  label: Label,
  startsAnother: (index: number) => boolean,
): boolean {
  if (label.before || !isPlaceholder(label.after)) return false;
  const words = wordsOf(label.text);
  if (/corrig|attendu|\bbonne/.test(words)) return false;
  const labelLine = lines[index]!;
  const invites = /^(?:\d+ )?(?:reponse|answer)(?: \d+| [a-z])?$/.test(words);
  let hasRoom = /_{3}|\.{3}|…/.test(label.after) || wordsOf(label.after) !== "";

  for (let next = index + 1; next < lines.length; next++) {
    const line = lines[next]!;
    if (line.hidden || line.underline || isBlank(line) || FENCE.test(line.shown)) continue;
    if (startsAnother(next)) break;
    if (line.depth)
      return (
        hasRoom || (invites && (labelLine.depth || line.depth) === line.depth && !labelLine.depth)
      );
    if (!isPlaceholder(line.shown.replace(/^[\s>]*(?:\d+|[a-z])[.)]/, ""))) {
      if (/^[^:]{1,30}:[\s*_.…]*$/.test(line.shown)) continue;
      const leavesItem = labelLine.container && next > labelLine.container.last && line.container;
      return (
        hasRoom ||
        (invites &&
          (Boolean(leavesItem && /^\s*\d+[.)]/.test(line.shown)) || /\?[*_\s]*$/.test(line.shown)))
      );
    }
    hasRoom ||= /_{4}|\.{3}|…|\p{L}/u.test(line.shown);
  }
  return hasRoom || invites;
}
