import { buildAgent, ConversationRunner, type TurnResult } from "atelier/agents";

export async function chaine(): Promise<TurnResult> {
  // Un parent reçoit ses sous-agents à sa création : l’arbre se construit depuis la feuille.
  const documenteur = buildAgent({
    name: "documenteur",
    description: "Documente une fonction déjà vérifiée.",
    instruction: "Rédige une courte documentation : rôle, paramètres, valeur rendue.",
  });

  // Le coder ne voit pas le documenteur : c’est au vérificateur de prolonger la chaîne.
  const verificateur = buildAgent({
    name: "verificateur",
    description: "Vérifie une fonction et rend un verdict.",
    instruction:
      "Réponds par un verdict (OK ou ECART), la règle vérifiée et une suggestion. " +
      "Si une documentation est demandée, passe ensuite la main au documenteur.",
    subAgents: [documenteur],
  });

  const coder = buildAgent({
    name: "coder",
    description: "Écrit de courtes fonctions TypeScript.",
    instruction:
      "Écris une fonction courte et commentée. " +
      "Dès qu’une vérification est demandée, passe la main au verificateur.",
    subAgents: [verificateur],
  });

  return new ConversationRunner(coder).turn(
    "Écris une fonction médiane, fais-la vérifier, puis fais-la documenter.",
  );
}
