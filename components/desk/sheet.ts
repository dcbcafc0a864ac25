import type { DeskCopy } from "@/domain/grading/desk-views";
import type { Marks } from "@/domain/grading/marks";
import { mergeMarks, sameMarks } from "@/domain/grading/merge-marks";

/** One copy on the grader's desk. `copy.marks` are the server's, as last seen. */
export interface Sheet {
  copy: DeskCopy;
  /** With this grader's changes, saved or not. */
  marks: Marks;
  error?: string;
  /** Saving waits until the grader has chosen between the two. */
  conflict?: { grader: string; theirs: Marks };
}

export function isUnsaved({ copy, marks }: Sheet): boolean {
  return !sameMarks(copy.marks, marks);
}

/** Takes in the server's marks, keeping whatever the grader has changed since `since`. */
export function absorb(
  sheet: Sheet,
  since: Marks,
  theirs: Marks,
  grader = "Un autre correcteur",
): Sheet {
  const merged = mergeMarks(since, sheet.marks, theirs);
  return merged.conflict
    ? { ...sheet, copy: { ...sheet.copy, marks: since }, conflict: { grader, theirs } }
    : {
        ...sheet,
        copy: { ...sheet.copy, marks: theirs },
        marks: merged.marks,
        conflict: undefined,
      };
}

/** Only what both changed is decided here: the rest of each side's work is kept. */
export function resolve(sheet: Sheet, keep: "mine" | "theirs"): Sheet {
  if (!sheet.conflict) return sheet;
  const { copy, marks: mine, conflict } = sheet;
  const [winner, loser] = keep === "mine" ? [mine, conflict.theirs] : [conflict.theirs, mine];
  return {
    copy: { ...copy, marks: conflict.theirs },
    marks: mergeMarks(copy.marks, winner, loser).marks,
  };
}
