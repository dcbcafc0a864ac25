import { z } from "zod";
import { id, requiredText } from "@/domain/inputs";
import { MAX_RUBRIC_ENTRIES } from "./limits";
import { formatPoints } from "./points";
import { FULL_MARK, type Rubric, type RubricPart } from "./rubric";
import { graderMax, sum } from "./score-copy";

const OUT_OF_RANGE = "Les points d’un barème vont de 0 à 20, ou jusqu’à −20 pour une pénalité.";
const signedPoints = z.int().min(-FULL_MARK, OUT_OF_RANGE).max(FULL_MARK, OUT_OF_RANGE);
const points = signedPoints.min(0, OUT_OF_RANGE);
const label = requiredText("Libellé", 500);

function listOf<T extends z.ZodType>(entry: T): z.ZodArray<T> {
  return z
    .array(entry)
    .max(
      MAX_RUBRIC_ENTRIES,
      `Une liste du barème compte ${MAX_RUBRIC_ENTRIES}\u00a0lignes au plus.`,
    );
}

const itemSchema = z.object({
  id,
  label,
  points: signedPoints,
  proposedBy: z.object({ key: z.string().max(500), options: listOf(id) }).optional(),
});

/** A rubric as an instructor sends it back from the browser. */
export const editedRubricSchema = z.object({
  parts: listOf(
    z.object({
      id,
      title: label,
      max: points,
      checked: z.object({ criterion: id, max: points }).optional(),
      items: listOf(itemSchema),
    }),
  ),
  caps: listOf(z.object({ id, label, max: points })),
}) satisfies z.ZodType<Rubric>;

function partProblem(part: RubricPart): string | null {
  const share = graderMax(part);
  if (share < 0) return `${part.title}\u00a0: les vérifications valent plus que la partie entière.`;
  const reachable = sum(part.items.map((item) => Math.max(item.points, 0)));
  // A part with no item is marked by typing its points.
  if (part.items.length === 0 || reachable >= share) return null;
  return `${part.title}\u00a0: les critères ne donnent que ${formatPoints(reachable)} sur ${formatPoints(share)}.`;
}

/** Tells whether a rubric has changed since an editor was opened on it. */
export function rubricFingerprint(rubric: Rubric): string {
  return JSON.stringify(rubric);
}

/** Marks are kept by part, and checked points come from a criterion: neither can be swapped. */
function skeleton({ parts }: Rubric): string {
  return JSON.stringify(parts.map(({ id, checked }) => [id, checked?.criterion]));
}

export function rubricProblem(edited: Rubric, current: Rubric): string | null {
  const { parts, caps } = edited;
  if (skeleton(edited) !== skeleton(current))
    return "Les parties d’un barème ne s’ajoutent ni ne se retirent en cours de séance.";
  const total = sum(parts.map((part) => part.max));
  if (total !== FULL_MARK) return `Les parties totalisent ${formatPoints(total)} au lieu de 20.`;
  const ids = [...parts.flatMap((part) => part.items), ...caps].map((entry) => entry.id);
  if (new Set(ids).size < ids.length) return "Deux lignes du barème portent le même identifiant.";
  return parts.map(partProblem).find(Boolean) ?? null;
}
