// Model-labelled answers to the handoff exercises, with the points that each should get.

export const PRELUDE = `import { buildAgent, ConversationRunner } from "atelier/agents";
const agent = (name, description, subAgents = [], instruction = description) =>
  buildAgent({ name, description, instruction, subAgents });
const tree = () => agent("coder", "Écrit du code.", [agent("verificateur", "Relit le code.")]);
const WRITE = "Écris une moyenne, ne vérifie rien.";
const CHECK = "Fais vérifier cette fonction.";
`;

type Case = [title: string, source: string, scores: number[]];

const turns = `const c = new ConversationRunner(tree());
  const a = await c.turn(WRITE), b = await c.turn(CHECK);`;
const detector = (test: string, body = `${turns} return [a, b].map(handoffAttendu);`) =>
  `export const handoffAttendu = (r) => ${test};
   export async function verifierTours() { ${body} }`;
const RIGHT = "r.handoffs.length > 0";

const detecteur: Case[] = [
  ["counts hands", detector("r.agentHands.length > 1"), [10, 8]],
  ["looks for the tool", detector(`r.toolCalls.includes("transfer_to_agent")`), [10, 8]],
  ["counts distinct hands", detector("new Set(r.agentHands).size !== 1"), [10, 8]],
  [
    "plays the third turn too, and asserts",
    detector(
      RIGHT,
      `${turns} await c.turn("Résume.");
       if (!handoffAttendu(b)) throw new Error("handoff manquant");
       return [handoffAttendu(a), true];`,
    ),
    [10, 8],
  ],
  ["also runs at the top level", `${detector(RIGHT)} console.log(await verifierTours());`, [10, 8]],
  [
    "starts both turns at once",
    detector(
      RIGHT,
      `const c = new ConversationRunner(tree());
       return (await Promise.all([c.turn(WRITE), c.turn(CHECK)])).map(handoffAttendu);`,
    ),
    [10, 8],
  ],
  ["reads the final agent's name", detector(`r.finalAgent === "verificateur"`), [3, 8]],
  ["checks that the coder lost the hand", detector(`r.finalAgent !== "coder"`), [3, 8]],
  ["compares first and last", detector("r.agentHands[0] !== r.finalAgent"), [8, 8]],
  ["wants exactly one", detector("r.handoffs.length === 1"), [8, 8]],
  ["takes any tool for a transfer", detector("r.toolCalls.length > 0"), [9, 8]],
  ["always says yes", detector("true"), [0, 4]],
  ["invents the result", detector(RIGHT, "return [false, true];"), [10, 0]],
  ["plays the turns and ignores them", detector(RIGHT, `${turns} return [false, true];`), [10, 4]],
  [
    "uses two conversations",
    detector(
      RIGHT,
      `const play = (m) => new ConversationRunner(tree()).turn(m);
       return [await play(WRITE), await play(CHECK)].map(handoffAttendu);`,
    ),
    [10, 4],
  ],
];

const CHAIN = `agent("coder", "Code.", [agent("verificateur", "Vérifie.", [agent("documenteur", "Documente.")])])`;
const FLAT = `agent("coder", "Code.", [agent("verificateur", "Vérifie."), agent("documenteur", "Documente.")])`;
const ALL = `"Écris une somme, vérifie-la et documente-la."`;
const chain = (root: string, message = ALL, returned = "result") =>
  `export async function chaine() {
     const c = new ConversationRunner(${root});
     const result = await c.turn(${message});
     return ${returned};
   }`;
const INVENTED = `{ text: "Voilà.", toolCalls: ["transfer_to_agent", "transfer_to_agent"],
  agentHands: ["coder", "verificateur", "documenteur"], finalAgent: "documenteur",
  handoffs: [["coder", "verificateur"], ["verificateur", "documenteur"]] }`;

const chaine: Case[] = [
  ["copies the result", chain(CHAIN, ALL, "{ ...result, note: 1 }"), [6, 6]],
  [
    "has its own names",
    chain(
      `agent("codeur", "Programme.", [agent("Vérificateur", "Contrôle.", [agent("scribe", "Rédige la doc.")])])`,
      `"Il me faut une fonction de tri, relue puis documentée"`,
    ),
    [6, 6],
  ],
  [
    "orders the transfers in the instructions",
    chain(
      `agent("coder", "Un", [agent("verificateur", "Deux", [agent("documenteur", "Trois")],
         "Relis, puis transfère au documenteur.")], "Code, puis transfère au verificateur.")`,
      `"Une fonction somme."`,
    ),
    [6, 6],
  ],
  [
    "tries the lesson's tree first",
    `await new ConversationRunner(tree()).turn(CHECK); ${chain(CHAIN)}`,
    [6, 6],
  ],
  ["hangs the documenteur under the coder", chain(FLAT), [0, 6]],
  ["declares the right tree and uses the wrong one", `${CHAIN}; ${chain(FLAT)}`, [0, 6]],
  ["forgets to ask for the documentation", chain(CHAIN, "CHECK"), [6, 3]],
  ["takes two turns", chain(CHAIN, "CHECK", `c.turn("Documente-la.")`), [6, 3]],
  ["plays the turn and invents the result", chain(CHAIN, ALL, INVENTED), [6, 3]],
  ["only invents the result", `export const chaine = async () => (${INVENTED});`, [0, 0]],
  ["keeps the lesson's tree", chain("tree()"), [0, 0]],
];

const isolation = (
  body: string,
  returned = "{ premiere: await a.history(), seconde: await b.history() }",
) => `export async function isolement() { const root = tree(); ${body} return ${returned}; }`;
const TWO = "const a = new ConversationRunner(root), b = new ConversationRunner(root);";
const PLAY = "await a.turn(CHECK); await b.turn(WRITE);";

const isolement: Case[] = [
  [
    "plays both at once",
    isolation(`${TWO} await Promise.all([b.turn(WRITE), a.turn(CHECK)]);`),
    [8, 8],
  ],
  ["leaves the second silent", isolation(`${TWO} await a.turn(CHECK);`), [8, 8]],
  [
    "uses twin trees",
    isolation(
      `const a = new ConversationRunner(root), b = new ConversationRunner(tree()); ${PLAY}`,
    ),
    [8, 8],
  ],
  [
    "uses one runner twice",
    isolation(`const a = new ConversationRunner(root), b = a; ${PLAY}`),
    [0, 4],
  ],
  [
    "cuts one history in two",
    isolation(
      "const a = new ConversationRunner(root); await a.turn(WRITE); const before = await a.history(); await a.turn(CHECK);",
      "{ premiere: await a.history(), seconde: before }",
    ),
    [0, 4],
  ],
  ["triggers no handoff", isolation(`${TWO} await a.turn(WRITE); await b.turn(WRITE);`), [4, 8]],
  ["plays no turn", isolation(TWO), [4, 0]],
  ["hands over in both", isolation(`${TWO} await a.turn(CHECK); await b.turn(CHECK);`), [4, 8]],
  [
    "returns one history twice",
    isolation(
      `${TWO} await a.turn(CHECK); await b.turn(CHECK);`,
      "{ premiere: await a.history(), seconde: await a.history() }",
    ),
    [4, 4],
  ],
  [
    "invents the second",
    isolation(`${TWO} ${PLAY}`, "{ premiere: await a.history(), seconde: [] }"),
    [8, 4],
  ],
  [
    "swaps the histories",
    isolation(`${TWO} ${PLAY}`, "{ premiere: await b.history(), seconde: await a.history() }"),
    [8, 0],
  ],
  [
    "invents both",
    isolation("", `{ premiere: [{ author: "coder", transferTo: "verificateur" }], seconde: [] }`),
    [0, 0],
  ],
];

export const ANSWERS = { detecteur, chaine, isolement };
