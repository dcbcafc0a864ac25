import { partMarksOf } from "./edit-marks";
import type { Marks, Note, PartMarks } from "./marks";

export interface MergedMarks {
  /** Where both sides changed the same thing, `mine` is kept. */
  marks: Marks;
  conflict: boolean;
}

function partKey({ ticked, typed, override, validatedOn }: PartMarks): string {
  return JSON.stringify([
    ticked.toSorted(),
    typed,
    override?.points,
    override?.reason,
    validatedOn,
  ]);
}

export function samePart(a: PartMarks, b: PartMarks): boolean {
  return partKey(a) === partKey(b);
}

const sameNote = (a?: Note, b?: Note): boolean => a?.text === b?.text;
const noteOf = (marks: Marks, id: string): Note | undefined =>
  marks.notes.find((note) => note.id === id);
const union = (...lists: string[][]): string[] => [...new Set(lists.flat())];

/**
 * Applies the changes from `base` to `mine` on top of `theirs`. Each part, each cap, each note and
 * the comment merge on their own, so that two graders can share a copy.
 */
export function mergeMarks(base: Marks, mine: Marks, theirs: Marks): MergedMarks {
  let conflict = false;
  function pick<T>(read: (marks: Marks) => T, same: (a: T, b: T) => boolean = Object.is): T {
    const [was, my, their] = [read(base), read(mine), read(theirs)];
    if (same(was, my)) return their;
    if (!same(was, their) && !same(my, their)) conflict = true;
    return my;
  }

  const parts = union(...[theirs, mine].map((side) => Object.keys(side.parts))).map(
    (id): [string, PartMarks] => [id, pick((side) => partMarksOf(side, id), samePart)],
  );
  const caps = union(theirs.caps, mine.caps).filter((id) => pick((side) => side.caps.includes(id)));
  const notes = union(...[theirs, mine].map((side) => side.notes.map(({ id }) => id))).flatMap(
    (id) => pick((side) => noteOf(side, id), sameNote) ?? [],
  );
  const comment = pick((side) => side.comment);
  return {
    marks: { parts: Object.fromEntries(parts), caps: caps.toSorted(), notes, comment },
    conflict,
  };
}

export function sameMarks(a: Marks, b: Marks): boolean {
  const partIds = union(Object.keys(a.parts), Object.keys(b.parts));
  return (
    a.comment === b.comment &&
    a.caps.toSorted().join() === b.caps.toSorted().join() &&
    partIds.every((id) => samePart(partMarksOf(a, id), partMarksOf(b, id))) &&
    a.notes.length === b.notes.length &&
    a.notes.every((note) => sameNote(note, noteOf(b, note.id)))
  );
}
