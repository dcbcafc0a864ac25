import { LRUCache } from "lru-cache";
import type { Actor } from "@/domain/accounts";
import { countedSubmission } from "@/domain/grading/counted-submission";
import type { Report } from "@/domain/reports/report";
import type { ComparedCode, ReportedCode } from "@/domain/reports/views";
import { forbidden, requireStudent } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { db } from "../db/client";
import { singleton } from "../singleton";
import { gradeWith } from "./grade-answer";
import { checksOf } from "./open-exercise";
import { readReport } from "./read-report";
import { sourceOf } from "./stored-grading";
import type { ExerciseRef } from "../exercise-ref";

// A whole class asks for the same report at the moment of the unlock.
const references = singleton(
  "referenceReports",
  () => new LRUCache<string, Promise<Report | null>>({ max: 20, ttl: 600_000 }),
);

async function referenceReport(
  { sessionId, exerciseId }: ExerciseRef,
  source: string,
): Promise<Report | null> {
  const session = await db().classSession.findUniqueOrThrow({ where: { id: sessionId } });
  const bundle = await checksOf(session, exerciseId);
  const key = bundle.hash + source;
  const report =
    references.get(key) ??
    gradeWith(bundle, source).then(
      ({ full }) => full,
      () => null,
    );
  references.set(key, report, { noUpdateTTL: true });
  return report;
}

async function ownCode(
  actor: Actor,
  { sessionId, exerciseId }: ExerciseRef,
): Promise<ReportedCode | null> {
  if (actor.role !== "student") return null;
  const { teamId } = await requireStudent(actor, sessionId);
  const counted = countedSubmission(
    await db().submission.findMany({ where: { teamId, exerciseId } }),
  );
  if (!counted) return null;
  return {
    source: sourceOf(counted),
    report: await readReport(actor, { submissionId: counted.id }),
  };
}

/** The reference solution and the student's code, each with its full report, behind the corrigé's gate. */
export async function readComparison(actor: Actor, ref: ExerciseRef): Promise<ComparedCode> {
  const { solution } = await readPrivateExercise(actor, ref.sessionId, ref.exerciseId);
  if (solution === undefined) throw forbidden();
  return {
    reference: { source: solution, report: await referenceReport(ref, solution) },
    own: await ownCode(actor, ref),
  };
}
