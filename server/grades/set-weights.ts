import type { Actor } from "@/domain/accounts";
import { MAX_WEIGHT } from "@/domain/grading/limits";
import { Refusal } from "@/domain/refusal";
import { requireTeacher, requireUnarchived } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { publicModuleOf } from "../sessions/snapshot";
import { requireFinalModule } from "./require-final-module";

export interface WeightsInput {
  sessionId: string;
  /** By exercise id; 1 for any left out. */
  weights: Record<string, number>;
}

/** Each exercise's coefficient in the module's mean. */
export async function setWeights(
  actor: Actor,
  { sessionId, weights }: WeightsInput,
): Promise<void> {
  const session = await requireTeacher(actor, sessionId);
  requireUnarchived(session);
  requireFinalModule(session);
  const { exercises } = await publicModuleOf(session);
  const given = new Map(Object.entries(weights));
  const rows = exercises.map(({ id }) => ({
    sessionId,
    exerciseId: id,
    weight: given.get(id) ?? 1,
  }));
  if (rows.some(({ weight }) => !Number.isInteger(weight) || weight < 0 || weight > MAX_WEIGHT)) {
    throw new Refusal("invalid", `Un coefficient est un nombre entier de 0 à ${MAX_WEIGHT}.`);
  }
  if (rows.every(({ weight }) => weight === 0)) {
    throw new Refusal("invalid", "Au moins un exercice doit compter dans la moyenne.");
  }
  await transaction(async (tx) => {
    for (const { weight, ...key } of rows) {
      await tx.sessionExercise.upsert({
        where: { sessionId_exerciseId: key },
        create: { ...key, weight },
        update: { weight },
      });
    }
    const detail = `Coefficients\u00a0: ${rows.map(({ weight }) => weight).join(", ")}`;
    await audit(tx, { action: "rubric.edited", actorId: actor.id, sessionId, detail });
  });
}
