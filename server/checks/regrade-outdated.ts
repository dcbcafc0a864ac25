import { LRUCache } from "lru-cache";
import { db, type Prisma } from "../db/client";
import { singleton } from "../singleton";
import type { ChecksBundle } from "./bundle-checks";
import { gradeWith } from "./grade-answer";
import { sourceOf, type StoredGrading, toStored } from "./stored-grading";
import type { ExerciseRef } from "../exercise-ref";

const AT_ONCE = 2;

// Accepting a preview stores what was shown, without running it all again.
const previewed = singleton(
  "previewedGradings",
  () =>
    new LRUCache<string, StoredGrading>({
      ttl: 3_600_000,
      ttlAutopurge: true,
      maxSize: 50_000_000,
      sizeCalculation: ({ report }) => report.full.length + report.visible.length,
    }),
);

export function outdated(
  { sessionId, exerciseId }: ExerciseRef,
  hash: string,
): Prisma.SubmissionWhereInput {
  return {
    exerciseId,
    team: { sessionId },
    OR: [{ checkState: "review" }, { checkState: "done", checksHash: { not: hash } }],
  };
}

export interface Regraded extends StoredGrading {
  id: string;
  teamId: string;
}

/** Runs today's checks on each copy that others judged, and stores nothing. Authorises nobody. */
export async function regradeOutdated(ref: ExerciseRef, bundle: ChecksBundle): Promise<Regraded[]> {
  const left = await db().submission.findMany({
    where: outdated(ref, bundle.hash),
    select: { id: true, teamId: true, answerJson: true },
  });
  const regraded: Regraded[] = [];
  // A few at a time, so that a class at work elsewhere keeps its turn in the pool.
  async function work(): Promise<void> {
    for (let next = left.pop(); next; next = left.pop()) {
      const key = `${bundle.hash}/${next.id}`;
      const stored = previewed.get(key) ?? toStored(await gradeWith(bundle, sourceOf(next)));
      if (stored.columns.checkState === "done") previewed.set(key, stored);
      regraded.push({ id: next.id, teamId: next.teamId, ...stored });
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return regraded;
}
