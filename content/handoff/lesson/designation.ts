import { buildAgent, ConversationRunner } from "atelier/agents";

const ecrire = {
  name: "coder",
  description: "Écrit de courtes fonctions TypeScript.",
  instruction: "Écris une fonction courte et commentée.",
};
const verifier = {
  name: "verificateur",
  description: "Vérifie une fonction et rend un verdict.",
  instruction: "Réponds par un verdict (OK ou ECART), la règle vérifiée et une suggestion.",
};

// Handoff : un arbre, un tour, et l’agent décide.
const arbre = buildAgent({
  ...ecrire,
  instruction: `${ecrire.instruction} Si une vérification est demandée, passe la main.`,
  subAgents: [buildAgent(verifier)],
});
const tour = await new ConversationRunner(arbre).turn(
  "Écris une fonction estPair, puis fais-la vérifier.",
);

// Désignation : deux agents seuls, et ces deux lignes décident.
const code = await new ConversationRunner(buildAgent(ecrire)).turn("Écris une fonction estPair.");
const avis = await new ConversationRunner(buildAgent(verifier)).turn(`Vérifie :\n${code.text}`);

for (const [nom, resultat] of [
  ["Handoff", tour],
  ["Désignation 1", code],
  ["Désignation 2", avis],
] as const) {
  console.log(
    `${nom} : ${resultat.agentHands.join(" → ")} ; handoffs : ${resultat.handoffs.length}`,
  );
}
