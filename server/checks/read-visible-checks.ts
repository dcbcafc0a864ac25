import type { Actor } from "@/domain/accounts";
import { openExercise } from "./open-exercise";
import type { ExerciseRef } from "../exercise-ref";

/** The module that a browser runs on « Exécuter ». */
export async function readVisibleChecks(
  actor: Actor,
  ref: ExerciseRef,
): Promise<{ hash: string; code: string }> {
  const { bundle } = await openExercise(actor, ref, "browser");
  return { hash: bundle.hash, code: bundle.visible };
}
