import type { Actor } from "@/domain/accounts";
import type { ModelSettingsInput } from "@/domain/agents/model-settings";
import { requireAdmin } from "../access";
import { audit } from "../audit/audit";
import { transaction } from "../db/client";
import { KEY_SETTING, MODEL_SETTING, storedModel } from "./stored-model";

/** An empty key keeps the stored one, but only for the same server: no other ever receives it. */
export async function saveModel(actor: Actor, input: ModelSettingsInput): Promise<void> {
  requireAdmin(actor);
  const { apiKey, ...visible } = input;
  await transaction(async (tx) => {
    const stored = await storedModel();
    const sameServer = stored && new URL(stored.baseUrl).origin === new URL(input.baseUrl).origin;
    const values = {
      [MODEL_SETTING]: JSON.stringify(visible),
      [KEY_SETTING]: apiKey || (sameServer ? stored.apiKey : ""),
    };
    for (const [key, value] of Object.entries(values)) {
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
    }
    const detail = `Modèle de langage : ${input.model}`;
    await audit(tx, { action: "setting.changed", actorId: actor.id, detail });
  });
}
