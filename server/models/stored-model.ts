import type { ModelSettingsInput } from "@/domain/agents/model-settings";
import { db } from "../db/client";

export const MODEL_SETTING = "model";
/** Apart, and named so, because backups leave such settings out. */
export const KEY_SETTING = "secret.model";

/** Holds the key and authorises nobody: never return it from an operation. */
export async function storedModel(): Promise<ModelSettingsInput | null> {
  const rows = await db().setting.findMany({
    where: { key: { in: [MODEL_SETTING, KEY_SETTING] } },
  });
  const values = new Map(rows.map(({ key, value }) => [key, value]));
  const json = values.get(MODEL_SETTING);
  if (!json) return null;
  const visible = JSON.parse(json) as Omit<ModelSettingsInput, "apiKey">;
  return { ...visible, apiKey: values.get(KEY_SETTING) ?? "" };
}
