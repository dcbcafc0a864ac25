import { type Choice, isProposed } from "./choices";
import type { Marks, Note, PartMarks } from "./marks";
import type { Rubric, RubricCap, RubricPart } from "./rubric";

export function emptyMarks(): Marks {
  return { parts: {}, caps: [], notes: [], comment: "" };
}

export function partMarksOf(marks: Pick<Marks, "parts">, partId: string): PartMarks {
  return (Object.hasOwn(marks.parts, partId) && marks.parts[partId]) || { ticked: [] };
}

export function withPart(marks: Marks, partId: string, change: Partial<PartMarks>): Marks {
  const part = { ...partMarksOf(marks, partId), ...change };
  return { ...marks, parts: { ...marks.parts, [partId]: part } };
}

/** Sorted, so that the same ticks made in another order are the same marks. */
function withMember(ids: string[], id: string, present: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return present ? [...others, id].toSorted() : others;
}

/** Going back to the items drops typed points, which would hide the tick's effect. */
export function withItem(marks: Marks, partId: string, itemId: string, ticked: boolean): Marks {
  const before = partMarksOf(marks, partId).ticked;
  return withPart(marks, partId, { ticked: withMember(before, itemId, ticked), typed: undefined });
}

export function withCap(marks: Marks, capId: string, ticked: boolean): Marks {
  return { ...marks, caps: withMember(marks.caps, capId, ticked) };
}

/** Toggles the line of that rank, counting the part's items and then the caps. */
export function withToggled(
  marks: Marks,
  part: RubricPart,
  caps: RubricCap[],
  rank: number,
): Marks {
  const item = part.items[rank];
  if (item)
    return withItem(marks, part.id, item.id, !partMarksOf(marks, part.id).ticked.includes(item.id));
  const cap = caps[rank - part.items.length];
  return cap ? withCap(marks, cap.id, !marks.caps.includes(cap.id)) : marks;
}

export function withProposed(marks: Marks, part: RubricPart, choices: Choice[]): Marks {
  return part.items
    .filter((item) => isProposed(item, choices))
    .reduce((all, item) => withItem(all, part.id, item.id, true), marks);
}

export function withoutNote(marks: Marks, noteId: string): Marks {
  return { ...marks, notes: marks.notes.filter(({ id }) => id !== noteId) };
}

/** Adds a note, or rewrites it in place. */
export function withNote(marks: Marks, note: Note): Marks {
  const index = marks.notes.findIndex(({ id }) => id === note.id);
  return { ...marks, notes: index < 0 ? [...marks.notes, note] : marks.notes.with(index, note) };
}

/** With no submission, the parts are to be graded again. */
export function withValidated(marks: Marks, parts: RubricPart[], submissionId?: string): Marks {
  return parts.reduce((all, part) => withPart(all, part.id, { validatedOn: submissionId }), marks);
}

/** A finished copy on which exactly these items and caps are ticked. */
export function finishedMarks(rubric: Rubric, submissionId: string, ticked: string[]): Marks {
  const among = (entries: { id: string }[]): string[] =>
    entries.map((entry) => entry.id).filter((id) => ticked.includes(id));
  const parts = rubric.parts.map((part): [string, PartMarks] => [
    part.id,
    { ticked: among(part.items).toSorted(), validatedOn: submissionId },
  ]);
  return { ...emptyMarks(), parts: Object.fromEntries(parts), caps: among(rubric.caps).toSorted() };
}
