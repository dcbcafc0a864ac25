import type { Actor } from "@/domain/accounts";
import { TRANSFER_TOOL } from "@/domain/agents/model";
import { Refusal } from "@/domain/refusal";
import { requireAdmin } from "../access";
import { askEndpoint } from "./ask-endpoint";
import { storedModel } from "./stored-model";

const TRIAL_SECONDS = 30;

/** One call that asks for a transfer, since a model that cannot call tools is of no use here. */
export async function tryModel(actor: Actor): Promise<void> {
  requireAdmin(actor);
  const endpoint = await storedModel();
  if (!endpoint) throw new Refusal("conflict", "Aucun modèle réel n’est enregistré.");
  const reply = await askEndpoint(
    endpoint,
    {
      system: `Call the ${TRANSFER_TOOL} tool to hand over to the agent named verificateur.`,
      messages: [{ role: "user", text: "Passe la main au verificateur." }],
      transferTool: { description: "Hands the conversation over to another agent." },
      targets: [{ name: "verificateur", description: "" }],
    },
    TRIAL_SECONDS * 1000,
  );
  if (reply.transferTo === "verificateur") return;
  const fault =
    reply.durationMs >= TRIAL_SECONDS * 1000
      ? `Le modèle n’a pas répondu en ${TRIAL_SECONDS} s.`
      : "Le modèle répond, mais sans passer la main : choisissez-en un qui sache appeler des outils.";
  throw new Refusal("conflict", reply.error ?? fault);
}
