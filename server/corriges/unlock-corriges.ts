import type { Actor } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { db } from "../db/client";
import { changeSession } from "../sessions/change-session";
import { publicExerciseOf, publicModuleOf } from "../sessions/snapshot";
import { recordWhoCanRead } from "./record-shown";

export interface UnlockInput {
  sessionId: string;
  /** All of them when left out. */
  exerciseId?: string;
  /** False locks them again. */
  unlocked?: boolean;
}

export function unlockCorriges(
  actor: Actor,
  { sessionId, exerciseId, unlocked = true }: UnlockInput,
): Promise<void> {
  return changeSession(actor, sessionId, async (session, now) => {
    if (!session.restitutionHeldAt) {
      throw new Refusal(
        "conflict",
        "Les corrigés ne se déverrouillent qu’une fois la restitution tenue.",
      );
    }
    const one = exerciseId ? await publicExerciseOf(session, exerciseId) : undefined;
    const unlockedAt = unlocked ? now : null;
    if (!unlocked) await recordWhoCanRead(session);
    for (const { id } of one ? [one] : (await publicModuleOf(session)).exercises) {
      await db().sessionExercise.upsert({
        where: { sessionId_exerciseId: { sessionId, exerciseId: id } },
        create: { sessionId, exerciseId: id, unlockedAt },
        update: { unlockedAt },
      });
    }
    if (unlocked) await recordWhoCanRead(session);
    return {
      action: unlocked ? "corrige.unlocked" : "corrige.locked",
      detail: one?.title ?? "Tous les exercices",
    };
  });
}
