import type { Marks, PartMarks } from "./marks";
import type { Rubric, RubricPart } from "./rubric";

export function emptyMarks(): Marks {
  return { parts: {}, caps: [], notes: [], comment: "" };
}

export function partMarksOf(marks: Marks, partId: string): PartMarks {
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

export function withValidated(marks: Marks, parts: RubricPart[], submissionId: string): Marks {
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
