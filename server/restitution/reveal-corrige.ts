import type { Actor } from "@/domain/accounts";
import { renderMarkdown } from "@/domain/markdown";
import { verdictSlides } from "@/domain/restitution/choice-charts";
import { corrigeSections } from "@/domain/restitution/corrige-sections";
import { failedCheckSlides, type Outcome } from "@/domain/restitution/failed-checks";
import { inGroupsOf, type Slide } from "@/domain/restitution/slides";
import { starSlides } from "@/domain/restitution/stars";
import { requireTeacher } from "../access";
import { readPrivateExercise } from "../corriges/read-private-exercise";
import { recordCorrigeShown } from "../corriges/record-shown";
import { db, transaction } from "../db/client";
import { loadAnswers } from "../grades/load-answers";
import { lockSession } from "../sessions/change-session";
import { publicExerciseOf } from "../sessions/snapshot";
import { type ProjectionInput, requireProjection } from "./audience";
import { countedIds, loadStarred } from "./load-class-answers";
import { unpackReport } from "../checks/packed-report";

// Reports hold whole traces: a large class's would fill the memory and hold up everyone's saves.
const REPORTS_AT_ONCE = 25;

async function loadOutcomes(submissionIds: string[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const ids of inGroupsOf(REPORTS_AT_ONCE, submissionIds)) {
    const rows = await db().submissionReport.findMany({
      where: { submissionId: { in: ids }, submission: { checkState: "done" } },
      select: { full: true },
    });
    for (const { full } of rows) {
      const { status, checks } = unpackReport(full);
      outcomes.push({ status, checks });
    }
  }
  return outcomes;
}

/**
 * The slides behind an exercise's curtain. Hidden checks and their timelines are among them, as they
 * give the corrigé away too. Who may be watching is recorded first, so that they get no more time.
 */
export async function revealCorrige(
  actor: Actor,
  { exerciseId, ...input }: ProjectionInput & { exerciseId: string },
): Promise<Slide[]> {
  const { sessionId } = input;
  const exercise = await publicExerciseOf(await requireTeacher(actor, sessionId), exerciseId);
  const audience = await transaction(async () => {
    await lockSession(sessionId);
    const found = await requireProjection(actor, input);
    const watching = found.finished.filter(({ present }) => present);
    await recordCorrigeShown(
      sessionId,
      watching.map(({ enrollment }) => enrollment.userId),
    );
    return found;
  });

  const { corrige, rubric, solution } = await readPrivateExercise(actor, sessionId, exerciseId);
  const ids = await countedIds(audience, exerciseId);
  const sections = corrigeSections(corrige).map(renderMarkdown);
  return [
    ...verdictSlides(exercise, [...(await loadAnswers(ids)).values()], rubric),
    ...failedCheckSlides(exerciseId, exercise.code ? await loadOutcomes(ids) : []),
    ...starSlides(exercise, await loadStarred(sessionId, exerciseId, "timeline")),
    ...sections.map((html, index): Slide => {
      const title = `Corrigé ${index + 1}/${sections.length}`;
      return { kind: "corrige", exerciseId, title, html };
    }),
    ...(solution
      ? [
          {
            kind: "solution",
            exerciseId,
            title: "Solution de référence",
            source: solution,
          } as const,
        ]
      : []),
  ];
}
