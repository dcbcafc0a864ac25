import { partMarksOf } from "./edit-marks";
import type { Marks, PartMarks } from "./marks";
import { samePart } from "./merge-marks";
import { formatPoints } from "./points";
import type { Hundredths, Rubric, RubricPart } from "./rubric";
import { graderMax, within } from "./score-copy";

const RUBRIC_CHANGED = "Le barème a changé\u00a0: rechargez la page pour corriger avec le nouveau.";

function boundsProblem(label: string, points: Hundredths, max: Hundredths): string | null {
  if (within(points, max) === points) return null;
  return `${label}\u00a0: saisissez de 0 à ${formatPoints(max)}.`;
}

function hasUnknown(before: string[], after: string[], known: { id: string }[]): boolean {
  return after.some((id) => !before.includes(id) && !known.some((entry) => entry.id === id));
}

function partProblem(part: RubricPart, before: PartMarks, after: PartMarks): string | null {
  if (hasUnknown(before.ticked, after.ticked, part.items)) return RUBRIC_CHANGED;
  const { typed, override } = after;
  if (typed !== undefined && typed !== before.typed) {
    const problem = boundsProblem(part.title, typed, graderMax(part));
    if (problem) return problem;
  }
  if (!override || override.points === before.override?.points) return null;
  if (!part.checked)
    return `${part.title}\u00a0: cette partie n’a pas de vérification automatique.`;
  return boundsProblem(part.title, override.points, part.checked.max);
}

/** Judges only what changed: marks made under an earlier rubric must not block the next save. */
export function marksProblem(rubric: Rubric, before: Marks, after: Marks): string | null {
  if (hasUnknown(before.caps, after.caps, rubric.caps)) return RUBRIC_CHANGED;
  for (const [id, marks] of Object.entries(after.parts)) {
    const earlier = partMarksOf(before, id);
    if (samePart(earlier, marks)) continue;
    const part = rubric.parts.find((candidate) => candidate.id === id);
    const problem = part ? partProblem(part, earlier, marks) : RUBRIC_CHANGED;
    if (problem) return problem;
  }
  return null;
}
