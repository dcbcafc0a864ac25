import { buildAgent, ConversationRunner, type TurnResult } from "atelier/agents";

export async function chaine(): Promise<TurnResult> {
  // L’arbre de la leçon, à remanier.
  const verificateur = buildAgent({
    name: "verificateur",
    description: "Vérifie une fonction et rend un verdict.",
    instruction:
      "Relis la dernière fonction. Réponds par un verdict (OK ou ECART), " +
      "la règle vérifiée et une suggestion.",
  });

  const coder = buildAgent({
    name: "coder",
    description: "Écrit de courtes fonctions TypeScript.",
    instruction:
      "Écris une fonction courte et commentée. " +
      "Dès qu’une vérification est demandée, passe la main au verificateur.",
    subAgents: [verificateur],
  });

  throw new Error("chaine reste à écrire.");
}
