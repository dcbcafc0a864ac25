import type { CriterionScore } from "@/domain/reports/report";
import { partMarksOf } from "./edit-marks";
import type { Marks, PartMarks } from "./marks";
import { toHundredths } from "./points";
import type { Hundredths, Rubric, RubricCap, RubricPart } from "./rubric";

export interface CheckedCopy {
  id: string;
  checkState: "none" | "pending" | "done" | "review";
  criteria: CriterionScore[];
}

/** `resubmitted`: it was validated, but on another submission than the one that counts now. */
export type PartState = "graded" | "to_grade" | "resubmitted";

export interface PartScore {
  id: string;
  state: PartState;
  /** A running total while the part is not graded. */
  points: Hundredths;
  /** What the checks gave, before any override; null when they gave nothing to trust. */
  checked: Hundredths | null;
}

export interface CopyScore {
  state: PartState;
  parts: PartScore[];
  /** A running total while the copy is not graded. */
  points: Hundredths;
  /** The cap that lowered the total. */
  cap: RubricCap | null;
}

export function within(points: Hundredths, max: Hundredths): Hundredths {
  return Math.min(Math.max(points, 0), max);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The share of a part that a grader gives. */
export function graderMax(part: RubricPart): Hundredths {
  return part.max - (part.checked?.max ?? 0);
}

function overallState(parts: PartScore[]): PartState {
  if (parts.some((part) => part.state === "resubmitted")) return "resubmitted";
  return parts.every((part) => part.state === "graded") ? "graded" : "to_grade";
}

function checkedPoints({ checked }: RubricPart, copy: CheckedCopy): Hundredths | null {
  if (!checked || copy.checkState !== "done") return null;
  const criterion = copy.criteria.find(({ id }) => id === checked.criterion);
  if (!criterion || criterion.max <= 0) return null;
  const earned = toHundredths(criterion.score) * checked.max;
  return within(Math.round(earned / toHundredths(criterion.max)), checked.max);
}

function stateOf(part: RubricPart, marks: PartMarks, copyId: string): PartState {
  const untouched = !marks.override && !part.items.some(({ id }) => marks.ticked.includes(id));
  if (marks.validatedOn === copyId || (graderMax(part) === 0 && untouched)) return "graded";
  return marks.validatedOn === undefined ? "to_grade" : "resubmitted";
}

/** Penalties come after the ceiling, so that a surplus of bonuses cannot absorb them. */
function graderPoints(part: RubricPart, { ticked, typed }: PartMarks): Hundredths {
  if (typed !== undefined) return within(typed, graderMax(part));
  const values = part.items.filter(({ id }) => ticked.includes(id)).map(({ points }) => points);
  const gains = Math.min(sum(values.filter((points) => points > 0)), graderMax(part));
  return gains + sum(values.filter((points) => points < 0));
}

function scorePart(part: RubricPart, marks: PartMarks, copy: CheckedCopy): PartScore {
  const checked = checkedPoints(part, copy);
  const fromChecks = part.checked ? (marks.override?.points ?? checked) : 0;
  const points = within(fromChecks ?? 0, part.checked?.max ?? 0) + graderPoints(part, marks);
  const state = stateOf(part, marks, copy.id);
  return {
    id: part.id,
    state: state === "graded" && fromChecks === null ? "to_grade" : state,
    points: within(points, part.max),
    checked,
  };
}

export function scoreCopy(rubric: Rubric, marks: Marks, copy: CheckedCopy): CopyScore {
  const parts = rubric.parts.map((part) => scorePart(part, partMarksOf(marks, part.id), copy));
  const total = sum(parts.map((part) => part.points));
  const [cap = null] = rubric.caps
    .filter(({ id, max }) => marks.caps.includes(id) && max < total)
    .toSorted((a, b) => a.max - b.max);
  return { state: overallState(parts), parts, points: cap?.max ?? total, cap };
}
