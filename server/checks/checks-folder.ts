import path from "node:path";
import { Refusal } from "@/domain/refusal";
import { exerciseFolders } from "@/server/content/directories";
import { hasChecks } from "./bundle-checks";

/** The ids are compared with what is on disk and never joined to a path, so they may come from a user. */
export function checksFolder(exerciseId: string, moduleId?: string): string {
  const candidates = exerciseFolders()
    .filter((folder) => moduleId === undefined || path.basename(path.dirname(folder)) === moduleId)
    .filter(hasChecks);
  const found = candidates.find((folder) => path.basename(folder) === exerciseId);
  if (found) return found;
  const known = candidates.map((folder) => path.basename(folder)).join(", ") || "aucun";
  throw new Refusal(
    "invalid",
    `« ${exerciseId} » n’est pas un exercice de code connu. Exercices disponibles : ${known}.`,
  );
}
