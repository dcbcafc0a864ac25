import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import type { Report } from "@/domain/reports/report";
import { singleton } from "../singleton";
import { visibleReport } from "./grade-answer";
import { oneRunATeam } from "./one-run-a-team";
import { openExercise } from "./open-exercise";
import type { ExerciseRef } from "../exercise-ref";

const waiting = singleton("visibleRuns", () => new Set<string>());

/** « Exécuter », for an exercise that runs on the server alone. Stores nothing. */
export async function runVisibleChecks(
  actor: Actor,
  input: ExerciseRef & { source: string },
): Promise<Report> {
  const { bundle, teamId = actor.id } = await openExercise(actor, input, "server");
  if (waiting.has(actor.id))
    throw new Refusal("too_many", "Une exécution est déjà en cours : attendez son résultat.");
  waiting.add(actor.id);
  try {
    return await oneRunATeam(teamId, () => visibleReport(bundle, input.source));
  } finally {
    waiting.delete(actor.id);
  }
}
