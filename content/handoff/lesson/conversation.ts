import { buildAgent, ConversationRunner } from "atelier/agents";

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

const conversation = new ConversationRunner(coder);
const messages = [
  "Écris une fonction moyenne, sans vérification.",
  "Maintenant, fais-la vérifier.",
  "Résume notre échange en une ligne.",
];

for (const [index, message] of messages.entries()) {
  const { agentHands, handoffs } = await conversation.turn(message);
  console.log(`Tour ${index + 1} : ${agentHands.join(" → ")} ; handoffs : ${handoffs.length}`);
}
console.log("Événements dans l’historique :", (await conversation.history()).length);
