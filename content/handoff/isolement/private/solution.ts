import { buildAgent, ConversationRunner, type HistoryEvent } from "atelier/agents";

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

export async function isolement(): Promise<{ premiere: HistoryEvent[]; seconde: HistoryEvent[] }> {
  // Un arbre, deux conversations : l’historique et la main appartiennent à la conversation.
  const une = new ConversationRunner(coder);
  const autre = new ConversationRunner(coder);

  await une.turn("Écris une fonction médiane, puis fais-la vérifier.");
  // Joué après le handoff : s’il y avait une fuite, le vérificateur répondrait ici.
  await autre.turn("Écris une fonction moyenne, sans vérification.");

  const premiere = await une.history();
  const seconde = await autre.history();
  console.log("Transferts dans la première :", premiere.filter((e) => e.transferTo).length);
  console.log("Transferts dans la seconde :", seconde.filter((e) => e.transferTo).length);
  return { premiere, seconde };
}
