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
const tour = await conversation.turn("Écris une fonction médiane, puis fais-la vérifier.");

console.log("Outils appelés :", tour.toolCalls.join(", "));
console.log("Mains :", tour.agentHands.join(" → "));
console.log("Handoffs :", tour.handoffs.length);
console.log("Agent final :", tour.finalAgent);
