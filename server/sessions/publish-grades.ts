import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { unlockedExercises } from "../corriges/unlocked-exercises";
import { changeSession } from "./change-session";
import { publicModuleOf } from "./snapshot";

export function publishGrades(
  actor: Actor,
  { sessionId, published = true }: { sessionId: string; published?: boolean },
): Promise<void> {
  return changeSession(actor, sessionId, async (session, now) => {
    if (!published) return { action: "grades.withdrawn", data: { gradesPublishedAt: null } };
    const { exercises } = await publicModuleOf(session);
    if ((await unlockedExercises(session)).length < exercises.length) {
      throw new Refusal(
        "conflict",
        "Une copie notée dévoile le corrigé : tenez la restitution et déverrouillez tous les corrigés avant de publier les notes.",
      );
    }
    return { action: "grades.published", data: { gradesPublishedAt: now } };
  });
}
