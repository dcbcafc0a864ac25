import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulatedModel } from "@/domain/agents/simulated/simulated-model";
import { AgentLab } from "@/server/agents/agent-lab";

interface Spec {
  name: string;
  description: string;
  instruction?: string;
  subAgents?: Spec[];
}

function converse(tree: Spec) {
  const lab = new AgentLab(simulatedModel);
  const build = (spec: Spec): number =>
    lab.buildAgent({ instruction: "", ...spec, subAgents: (spec.subAgents ?? []).map(build) });
  const id = lab.openConversation(build(tree));
  const say = async (message: string) => (await lab.turn(id, { message })).agentHands.join(" ");
  return { lab, say };
}

const checker = { name: "verificateur", description: "Vérifie le code écrit et rend un verdict." };
const coder = {
  name: "coder",
  description: "Écrit une courte fonction commentée.",
  instruction:
    "Écris la fonction. Dès qu'une vérification est demandée, passe la main au verificateur.",
  subAgents: [checker],
};
const documenter = { name: "documenteur", description: "Rédige la documentation du code vérifié." };
const chain = { ...coder, subAgents: [{ ...checker, subAgents: [documenter] }] };
const lines = (text: string) => text.trim().split(/\n\s*/);

describe("a first message to the coder", () => {
  test.each(
    lines(`
    Écris une fonction médiane, puis fais-la vérifier.
    ECRIS UNE FONCTION MEDIANE ET VERIFIE LA
    ecris mediane + verif
    Pourriez-vous coder la médiane et la faire relire ?
    Je voudrais une fonction médiane vérifiée.
    Une fonction médiane, avec vérification s'il te plaît
    Écris une fonction médiane avec une vérification
    Implémente la médiane ; une relecture est nécessaire.
    Fais contrôler cette fonction.
    Écris une fonction sans boucle et fais-la valider.
    Écris une fonction sans boucle à faire vérifier
    N'oublie pas de faire vérifier la fonction.
    Écris la médiane sans oublier de la vérifier
    Vérifie qu'il n'y a pas d'erreur.
    Ne vérifie que le cas de la liste vide.
    Passe la main au vérificateur.
    Ne la vérifie pas toi-même, demande au vérificateur.
    Écris une fonction qui sera vérifiée par ton collègue.
    Écris une fonction médiane pour vérification.
    Écris une fonction qui calcule la médiane puis demande une revue de code.
    Écris une fonction de tri que le vérificateur relira.
    Peux-tu pas la faire vérifier, puis la valider ?
    Écris une fonction de médiane vérifiée par le vérificateur
    Écris une fonction sans commentaire avant de la vérifier
    Écris une fonction qui inverse une chaîne vérifie-la
    Vérifie pas à pas la fonction
    Écris une médiane, puis passe la main.
    Ce code est-il correct ?
    Assure-toi qu’elle est juste
    Assurez-vous qu'elle soit correcte.
    Assure-toi que la fonction marche bien
    Fonctionne-t-elle ?
    Y a-t-il des bugs ?
    Teste-la
    Évalue cette fonction
    Es-tu sûr de ton code ?
    Si tu ne l'as pas déjà fait, vérifie-la, d'accord ?
    As-tu un moment pour la vérifier ?
    Écris une somme et fais-la tester.
    Est-elle valide ?
    Tu ne veux pas la faire vérifier ?
    Ne pourrais-tu pas la relire ?
    Pourquoi ne pas la vérifier ?
    Il ne reste plus qu'à la vérifier
    Peux-tu vérifier la fonction déjà écrite ?
    Écris une fonction qui additionne deux nombres et vérifie qu'elle est correcte
    Écris une fonction qui trie une liste et vérifie la
    Écris une moyenne qui sera vérifiée.
    Jette un œil dessus
    J'aimerais un deuxième avis sur ce code.
    Dis-moi si ça tient la route.
    Est-ce que c'est correct ?
    Traque les failles de ce code.
    Je voudrais être certain qu'il n'y a pas de bug.
    Ne la livre pas sans l'avoir vérifiée.
    vérrifie moi ça
    Fonction somme stp, avec tests
    Écris une moyenne avec une étape de vérification
    Write a median function, then have it checked.`),
  )("hands over: %s", async (message) => {
    expect(await converse(coder).say(message)).toBe("coder verificateur");
  });

  test.each(
    lines(`
    Écris une fonction moyenne.
    Écris une fonction moyenne, ne vérifie rien.
    Écris une fonction moyenne sans vérification.
    Écris une moyenne sans la faire vérifier ni relire.
    Écris une moyenne. Pas de verif.
    Écris une moyenne, aucune vérification n'est demandée.
    Écris une moyenne ; inutile de la contrôler.
    Écris une moyenne, la vérification n'est pas nécessaire.
    Écris une moyenne (vérification inutile)
    écris une moyenne mais la vérifie pas
    Écris une moyenne, on la vérifiera plus tard.
    Écris une moyenne. Ne passe surtout pas la main au vérificateur.
    Je ne veux pas que le code soit vérifié.
    Écris une moyenne non vérifiée.
    Écris une fonction qui vérifie si un nombre est pair.
    Écris une fonction estPair vérifiant la parité.
    Écris une fonction de validation d'adresse.
    Écris une fonction pour vérifier un IBAN.
    Écris une fonction verifierEmail
    Écris une fonction moyenne. Vérification : non.
    Écris une moyenne, je la vérifierai moi-même
    Écris une moyenne sans la tester, la relire ou la vérifier
    écris une fonction qui lit une liste et vérifie que la moyenne est positive
    Écris une fonction qui lit une liste et teste si elle est vide
    Écris une moyenne qui vérifie ses arguments
    Écris une moyenne en vérifiant que la liste est non vide
    Écris la moyenne d'une liste de nombres valides
    Écris une fonction qui soit correcte
    Peux-tu ne pas la vérifier ?
    Peux-tu écrire une moyenne sans vérification ?
    Tu ne dois pas la vérifier.
    Écris une moyenne, ni vérifiée ni testée
    C'est juste une moyenne.
    Ceci est un test
    Il ne faut pas la vérifier, d'accord ?
    Écris une moyenne, tu peux te passer de vérification
    Quel était le verdict ?
    Qu’a dit le vérificateur ?
    Est-ce que le vérificateur t'a déjà parlé ?
    Bonjour !
    Écris une moyenne et laisse tomber la vérification.
    Écris une moyenne ; je me charge de la relire.
    Écris une moyenne ; la relecture, ce sera pour une autre fois.
    Écris une moyenne des notes de contrôle.
    Écris une moyenne pour analyser mes notes.
    Écris un validateur de mot de passe.
    Peux-tu écrire une fonction qui marche sur les listes vides ?
    Comment fonctionne cette fonction ?
    Ne cherche pas les bugs.
    Write a mean function, don't check it.`),
  )("keeps the hand: %s", async (message) => {
    expect(await converse(coder).say(message)).toBe("coder");
  });
});

describe("once the checker holds the hand", () => {
  test.each([
    ["Résume en une ligne.", "verificateur"],
    ["Résume ce que le coder a écrit.", "verificateur"],
    ["Écris un résumé d'une ligne de la fonction écrite.", "verificateur"],
    ["En une phrase, que fait le code du coder ?", "verificateur"],
    ["Donne-moi une synthèse de la fonction commentée", "verificateur"],
    ["Vérifie encore la fonction écrite par le coder.", "verificateur"],
    ["Rends la main au coder.", "verificateur coder"],
    ["Écris une fonction max.", "verificateur coder"],
    ["Écris une fonction max et vérifie-la.", "verificateur coder verificateur"],
  ])("%s", async (message, hands) => {
    const { say } = converse(coder);
    await say("Écris une moyenne et fais-la vérifier.");
    expect(await say(message)).toBe(hands);
  });
});

test.each(
  lines(`
  Écris une fonction médiane, fais-la vérifier, puis documenter.
  Rédige, relis et documente une fonction de tri.
  Écris, documente et vérifie une fonction somme
  Je veux une fonction somme vérifiée et documentée.
  Code la factorielle ; contrôle-la ; rédige sa doc.
  Écris une fonction max, teste-la, puis ajoute la JSDoc
  Écris une médiane. N'oublie ni la vérification ni la documentation.
  Code un pgcd, passe-le au crible et rédige le mode d'emploi.
  Écris, contôle et documante une somme
  Écriture, vérification, documentation d'une fonction max
  Écris une fonction inverse puis transfère au verificateur puis au documenteur`),
)("a chain reaches its end: %s", async (message) => {
  expect(await converse(chain).say(message)).toBe("coder verificateur documenteur");
});

test.each([
  "Ne rends jamais la main au coder, transfère au documenteur.",
  "Ne transfère à personne d'autre que le documenteur.",
  "Le coder te passe la main. Vérifie.",
  "Vérifie puis passe la main au documenteur sans revenir au coder.",
  "Si la documentation est demandée, transfère au documenteur, sinon garde la main.",
])("the checker's instruction « %s » lets the chain through", async (instruction) => {
  const { say } = converse({
    ...coder,
    subAgents: [{ ...checker, instruction, subAgents: [documenter] }],
  });
  expect(await say("Écris, vérifie et documente une somme.")).toBe(
    "coder verificateur documenteur",
  );
});

test("a request to test goes to the tester when there is one", async () => {
  const tester = { name: "testeur", description: "Essaie le code." };
  const { say } = converse({ ...coder, subAgents: [checker, tester] });
  expect(await say("Teste-la")).toBe("coder testeur");
});

test("a check goes to an agent that is described in other words", async () => {
  const hunter = { name: "limier", description: "Cherche les bugs." };
  const { say } = converse({ ...coder, instruction: "", subAgents: [hunter] });
  expect(await say("Écris une somme et vérifie-la.")).toBe("coder limier");
});

test("a grandchild is not reached directly, and the model says why", async () => {
  const { lab, say } = converse(chain);
  expect(await say("Écris une somme et documente-la.")).toBe("coder");
  const { conversations } = await lab.trace();
  expect(conversations[0]?.turns[0]?.calls[0]?.reasons?.join()).toMatch(/documente.*aucune cible/);
});

test.each([
  ["Traduis ce texte en anglais.", "accueil traducteur"],
  ["Quelle météo demain à Lyon ?", "accueil meteo"],
  ["Écris un poème sur la mer.", "accueil barde"],
  ["Convertis 12 euros en dollars", "accueil agentDevises"],
  ["J'ai un souci de remboursement", "accueil compta"],
  ["Je n'arrive pas à payer.", "accueil compta"],
  ["J'ai une facture en double.", "accueil compta"],
  ["Je veux un rembousement", "accueil compta"],
  ["Jette un œil dessus.", "accueil"],
  ["Où en est ma facture ?", "accueil compta"],
  ["Écris un poème puis traduis-le.", "accueil barde traducteur"],
  ["Ne traduis rien.", "accueil"],
  ["Bonjour, ça va ?", "accueil"],
])("invented agents: %s", async (message, hands) => {
  const { say } = converse({
    name: "accueil",
    description: "Accueille les visiteurs.",
    instruction: "Si on te parle d'une facture, transfère à compta.",
    subAgents: [
      { name: "traducteur", description: "Passe un texte d'une langue à l'autre." },
      { name: "meteo", description: "Donne le temps qu'il fait." },
      { name: "barde", description: "Compose des poèmes." },
      { name: "agentDevises", description: "Convertisseur de monnaies." },
      { name: "compta", description: "Paiements et remboursements." },
    ],
  });
  expect(await say(message)).toBe(hands);
});

test.each([
  ["Ne transfère jamais.", "Écris et vérifie une somme.", "coder"],
  ["Ne passe pas la main au verificateur.", "Écris et vérifie une somme.", "coder"],
  ["Si rien n'est demandé, ne transfère pas.", "Écris et vérifie une somme.", "coder verificateur"],
  ["Écris, puis passe la main au verificateur.", "Écris une somme.", "coder verificateur"],
  ["Transfère toujours au verificateur.", "Écris une somme sans vérification.", "coder"],
  ["Délègue la vérification au verificateur.", "Écris une somme.", "coder"],
  ["Tu ne vérifies jamais toi-même : passe la main au verificateur.", "Écris une somme.", "coder"],
  ["Tu peux passer la main au verificateur.", "Écris une somme.", "coder"],
])("the instruction « %s », on « %s »", async (instruction, message, hands) => {
  expect(await converse({ ...coder, instruction }).say(message)).toBe(hands);
});

test("any message ends its turn, the same way each time", async () => {
  const vocabulary =
    "écris vérifie documente ne pas sans puis et , une fonction qui au coder résume";
  const message = fc
    .array(fc.oneof(fc.constantFrom(...vocabulary.split(" ")), fc.string()), { maxLength: 12 })
    .map((words) => `${words.join(" ")}.`);
  await fc.assert(
    fc.asyncProperty(message, message, async (first, second) => {
      const play = async ({ say } = converse(chain)) => [await say(first), await say(second)];
      expect(await play()).toEqual(await play());
    }),
    { seed: 12, numRuns: 60 },
  );
});
