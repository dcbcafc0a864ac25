import type { QueueEntry } from "./desk-views";
import type { Marks } from "./marks";
import type { Rubric } from "./rubric";
import { type CheckedCopy, scoreCopy } from "./score-copy";

interface QueuedCopy {
  teamId: string;
  marks: Marks;
  counted: CheckedCopy | null;
}

export function queueEntry(
  rubric: Rubric,
  { teamId, marks, counted }: QueuedCopy,
  late: boolean,
): QueueEntry {
  const score = counted && scoreCopy(rubric, marks, counted);
  return {
    teamId,
    left: score?.parts.filter(({ state }) => state !== "graded").map(({ id }) => id) ?? [],
    flag: score?.state === "resubmitted" ? "resubmitted" : late ? "late" : null,
  };
}

/** With no part, the whole exercise is being graded. */
export function isLeft({ left }: QueueEntry, partId?: string): boolean {
  return partId ? left.includes(partId) : left.length > 0;
}

/** The copies still to grade, starting after this one and going round. */
export function leftAfter(queue: QueueEntry[], teamId: string, partId?: string): QueueEntry[] {
  const index = queue.findIndex((entry) => entry.teamId === teamId);
  return [...queue.slice(index + 1), ...queue.slice(0, Math.max(index, 0))].filter((entry) =>
    isLeft(entry, partId),
  );
}
