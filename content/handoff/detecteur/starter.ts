import { buildAgent, ConversationRunner, type TurnResult } from "atelier/agents";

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

export function handoffAttendu(resultat: TurnResult): boolean {
  throw new Error("handoffAttendu reste à écrire.");
}

export async function verifierTours(): Promise<[tour1: boolean, tour2: boolean]> {
  throw new Error("verifierTours reste à écrire.");
}
