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

// `handoffs` relève chaque changement de main du tour, quels que soient les noms des agents.
// `finalAgent` dit seulement où la main se trouve, pas si elle a bougé.
export function handoffAttendu(resultat: TurnResult): boolean {
  return resultat.handoffs.length > 0;
}

export async function verifierTours(): Promise<[tour1: boolean, tour2: boolean]> {
  // Une seule conversation : le second tour parle de la fonction écrite au premier.
  const conversation = new ConversationRunner(coder);
  const tour1 = await conversation.turn("Écris une fonction moyenne, sans vérification.");
  const tour2 = await conversation.turn("Maintenant, fais-la vérifier.");
  return [handoffAttendu(tour1), handoffAttendu(tour2)];
}
