import { buildAgent } from "atelier/agents";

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

console.log("Racine :", coder.name);
console.log("Sous-agents :", coder.subAgents.map((agent) => agent.name).join(", "));
