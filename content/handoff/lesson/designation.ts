import { buildAgent, ConversationRunner, type TurnResult } from "atelier/agents";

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

function afficher(titre: string, { agentHands, handoffs }: TurnResult): void {
  console.log(titre, agentHands.join(" → "), "; handoffs :", handoffs.length);
}

// Handoff : un arbre, un tour, et l’agent décide.
const arbre = buildAgent({
  ...ecrire,
  instruction: ecrire.instruction + " Pour une vérification, passe la main.",
  subAgents: [buildAgent(verifier)],
});
const demande = "Écris une fonction estPair, puis fais-la vérifier.";
afficher("Handoff :", await new ConversationRunner(arbre).turn(demande));

// Désignation : deux agents seuls, et l’ordre des lignes décide.
const auteur = new ConversationRunner(buildAgent(ecrire));
const relecteur = new ConversationRunner(buildAgent(verifier));
const code = await auteur.turn("Écris une fonction estPair.");
const avis = await relecteur.turn(`Vérifie ceci.\n${code.text}`);
afficher("Désignation 1 :", code);
afficher("Désignation 2 :", avis);
