import { type Answer, cellKey, emptyAnswer } from "@/domain/answers/answer";

/** An invented copy, with the rubric items that a grader would tick on it. */
export interface Sample {
  answer: Answer;
  ticked: string[];
}

function table(
  fieldId: string,
  columns: string[],
  rows: Record<string, string[]>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(rows).flatMap(([rowId, cells]) =>
      cells.map((text, index) => [cellKey(fieldId, rowId, columns[index] ?? ""), text]),
    ),
  );
}

function criteria(
  fieldId: string,
  complexite: string,
  tokens: string,
  specialisation: string,
): Record<string, string> {
  return table(fieldId, ["analyse"], {
    complexite: [complexite],
    tokens: [tokens],
    specialisation: [specialisation],
  });
}

/** `variant` decides which of the usual mistakes the copy makes. */
export function decomposition(variant: number): Sample {
  const [splitsA, flattensB] = [variant % 3 === 1, variant % 4 === 2];
  const texts = {
    "a-justification": splitsA
      ? "Avec 500 fiches par jour, il faut répartir le travail entre plusieurs agents spécialisés."
      : "Un seul agent suffit : on en lance simplement plusieurs exemplaires pour tenir le volume.",
    ...criteria(
      "a-criteres",
      splitsA ? "Le volume rend la tâche lourde." : "Une étape, toujours la même.",
      "Deux pages tiennent sans peine dans le contexte.",
      "Un seul métier, un seul ton.",
    ),
    "a-schema": splitsA
      ? "fiche -> [lecteur] -> [rédacteur] -> [styliste] -> texte"
      : "fiche -> [rédacteur] -> texte",
    "b-justification": flattensB
      ? "Les quatre analyses sont indépendantes."
      : "Quatre analyses en parallèle, puis une chaîne synthèse et relecture.",
    ...criteria(
      "b-criteres",
      "Six étapes de natures différentes.",
      "Les quatre dossiers ne tiennent pas dans une fenêtre.",
      "Chaque domaine a son vocabulaire et ses outils.",
    ),
    "b-schema": `flowchart LR\n  O[Orchestrateur] --> J[Juridique] & F[Finance] & R[Réputation] & T[Technique]\n  J & F & R & T --> S[Synthèse]${flattensB ? "" : "\n  S --> H[Revue humaine]"}`,
    "c-justification":
      "On ne connaît l’arborescence qu’en la parcourant : chaque dossier délègue à ses sous-dossiers.",
    ...criteria(
      "c-criteres",
      "Profondeur imprévisible.",
      "4 000 documents, bien trop pour un agent.",
      "Formats et langues variés.",
    ),
    "c-schema":
      "[racine]\n  +- [dossier] -> résultat\n  +- [dossier]\n       +- [sous-dossier] -> résultat",
    ...table("c-garde-fous", ["nom", "valeur"], {
      premier: ["Profondeur maximale", "3 niveaux"],
      deuxieme: ["Budget transmis à l’enfant", "Un quart de celui du parent"],
      troisieme:
        variant % 2
          ? ["Des journaux", "Complets"]
          : ["Retour normalisé", "JSON : état, fichiers, coût"],
    }),
  };
  const choices = {
    "a-strategie": [splitsA ? "verticale" : "aucune"],
    "b-strategie": [flattensB ? "horizontale" : "hybride"],
    "c-strategie": ["recursive"],
  };
  const ticked = [
    ..."a-tokens a-specialisation a-schema b-complexite b-tokens b-specialisation b-schema".split(
      " ",
    ),
    ..."c-recursive c-criteres c-schema c-garde-fou-1 c-garde-fou-2".split(" "),
    ...(splitsA ? [] : ["a-sobriete", "a-complexite", "a-volume"]),
    ...(flattensB ? [] : ["b-hybride", "b-revue"]),
    ...(variant % 2 ? [] : ["c-garde-fou-3"]),
  ];
  return { answer: { ...emptyAnswer(), texts, choices }, ticked };
}

export function escalade(variant: number): Sample {
  const queuesFraud = variant % 4 === 1;
  const patterns = {
    "questions.confiance": ["queue-for-review", "Une relecture suffit, rien n’est irréversible."],
    "questions.perimetre": ["fallback-to-human", "Le client attend la réponse d’un spécialiste."],
    "recuperation.risque": queuesFraud
      ? ["queue-for-review", "L’équipe fraude relira le dossier."]
      : ["pause-and-ask", "Rien ne doit avancer avant l’avis de l’équipe fraude."],
    "retrait.risque": ["queue-for-review", "L’instruction est prête, un humain la valide."],
  };
  const answer = emptyAnswer();
  answer.rows.niveaux = ["r1", "r2"];
  answer.texts = {
    ...table("matrice", ["confiance", "perimetre", "risque"], {
      questions: ["Note d’un juge sous 0,8", "Question fiscale ou juridique", "autonome"],
      profil: ["sans objet", "sans objet", "autonome"],
      recuperation: ["sans objet", "sans objet", "Urgence affichée, réponses incohérentes"],
      retrait: ["sans objet", "sans objet", "Plus de 10 000 €"],
    }),
    ...table("niveaux", ["niveau", "cas", "delai"], {
      r1: ["P1", "Soupçon de fraude", "20 minutes"],
      r2: ["P2", "Retraits, fiscalité", "4 heures ouvrées"],
    }),
    autonomie: "Les questions courantes sur les produits et les changements de profil sans enjeu.",
    metriques: "Le délai de première réponse par priorité, et la part des dossiers hors délai.",
  };
  answer.choices = {
    [cellKey("niveaux", "r1", "expiration")]: ["fail-safe", "re-escalade"],
    [cellKey("niveaux", "r2", "expiration")]: ["re-escalade"],
  };
  for (const [rowId, [pattern = "", reason = ""]] of Object.entries(patterns)) {
    answer.choices[cellKey("traitement", rowId, "pattern")] = [pattern];
    answer.texts[cellKey("traitement", rowId, "raison")] = reason;
  }
  const ticked =
    "incident-1 incident-2 seuils retrait autonomie fiscalite gros-retrait confiance-basse raisons delais expiration-urgente metrique-1 metrique-2";
  return { answer, ticked: [...ticked.split(" "), queuesFraud ? "fraude-en-file" : "fraude"] };
}

/** The same copy as it stood partway through. */
export function unfinished({ texts, choices, ...rest }: Answer, share: number): Answer {
  const head = <T>(all: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(all).slice(0, Math.ceil(Object.keys(all).length * share)));
  return { ...rest, texts: head(texts), choices: head(choices) };
}
