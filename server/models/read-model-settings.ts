import type { Actor } from "@/domain/accounts";
import type { ModelSettings } from "@/domain/agents/model-settings";
import { requireAdmin } from "../access";
import { storedModel } from "./stored-model";

export async function readModelSettings(actor: Actor): Promise<ModelSettings | null> {
  requireAdmin(actor);
  const stored = await storedModel();
  if (!stored) return null;
  const { apiKey, ...visible } = stored;
  return { ...visible, hasKey: apiKey !== "" };
}
