import type { Actor } from "@/domain/accounts";
import type { ExerciseSheet } from "@/domain/class-view";
import { teamPhase } from "@/domain/phases";
import { requireStudent } from "../access";
import { sheetOf } from "./views";

/** Null until the session opens. */
export async function readExerciseSheet(
  actor: Actor,
  sessionId: string,
  exerciseId: string,
): Promise<ExerciseSheet | null> {
  const { session } = await requireStudent(actor, sessionId);
  if (teamPhase(session, [], new Date()) === "waiting") return null;
  return sheetOf(session, exerciseId);
}
