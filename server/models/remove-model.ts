import type { Actor } from "@/domain/accounts";
import { requireAdmin } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { KEY_SETTING, MODEL_SETTING } from "./stored-model";

export async function removeModel(actor: Actor): Promise<void> {
  requireAdmin(actor);
  await transaction(async (tx) => {
    await tx.setting.deleteMany({ where: { key: { in: [MODEL_SETTING, KEY_SETTING] } } });
    const detail = "Modèle de langage : retour au modèle simulé";
    await audit(tx, { action: "setting.changed", actorId: actor.id, detail });
  });
}
