/** Trades whose synonyms the model knows. Any other word is compared by its stem. */
const TRADES = {
  write:
    /^(re)?(ecri|redig|impl[ea]ment|developp?|cree|creer|creation$|gener(e|er|ez|ation|ateur)$|produi[rs]|programmer$|programmeu|programmez$|coder$|codez$|codeu|writ|creat[eo]|dev$)/,
  verify:
    /^(re)?(veri?f|control|valid(e[rsz]?|ee|at|eur)|valide$|relis|relir|relu|relect|revue|revis|review|audit|inspect|exam[ie]n|evalu|check|verdict)/,
  document: /^(document(?!s?$)|docs?$|docstring|jsdoc|tsdoc|readme)/,
  summarise: /^(resum|synthe|recapitul|summar|conclu|bilan)/,
  explain: /^(expli[qc]|explain|rappel|repet|reformul)/,
  translate: /^(tradu|translat)/,
  test: /^test/,
  fix: /^(corrig|correcti|correcteu|repar|debog|debug|fix$)/,
  optimise: /^(optimi|acceler|refactor)/,
} as const;

export type Trade = keyof typeof TRADES;

/** Words that stand for a trade only when no agent answers to them as they are. */
const HINTS: Partial<Record<Trade, RegExp>> = {
  verify:
    /^(test(s|e|er|ez|ee?s?|eur)$|o?eil$|œil$|crible$|loupe$|peigne$|avis$|epreuve$|doutes?$|repass|regard|revoi[rs]$|confirm|approuv|approbation|certifi|analys|critiqu|scrut|epluch|feedback|qa$)/,
  document: /^(notice|manuel|guide)s?$/,
};

/** Long enough to be told from any other word despite a slip. */
const SPELLINGS = ["verifi", "control", "relectur", "document"];

/** At most one letter added, dropped, replaced or swapped with the next. */
function differByASlip(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [a, b] = [one.slice(at), other.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b;
}

function lookUp(table: Partial<Record<Trade, RegExp>>, word: string): Trade | undefined {
  return (Object.keys(table) as Trade[]).find((trade) => table[trade]?.test(word));
}

function respelt(word: string): string {
  for (const root of SPELLINGS) {
    const ends = [root.length, root.length - 1, root.length + 1];
    const end = ends.find((it) => differByASlip(word.slice(0, it), root));
    if (end) return root + word.slice(end);
  }
  return word;
}

export function tradeOf(word: string): Trade | undefined {
  return lookUp(TRADES, word) ?? lookUp(TRADES, respelt(word));
}

export function hintOf(word: string): Trade | undefined {
  return lookUp(HINTS, word);
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

export const CODE_NOUN =
  /^(fonction|function|code|classe|script|programme|algorithme|algo|methode)s?$/;

export const TRANSFER_VERB =
  /^(transfer|transmet|deleg|handoff|hand$|main$|relais$|confie|renvoi|redirig|passe[rsz]?$)/;

export const DETERMINERS = setOf(
  "le la les l un une des du de d ce cet cette ces mon ma mes ton ta tes son sa ses votre vos notre nos leur leurs au aux the a an this that your my",
);

/** Words that say nothing of who should answer. */
export const EMPTY_WORDS = new Set([
  ...DETERMINERS,
  ...setOf(`je j tu t te toi il elle on nous vous ils elles me m moi se s lui y en c ca cela ceci
    qui que qu quoi dont ou quel quelle quels quelles comment combien pourquoi quand si lorsque
    dans sur sous par pour avec sans vers chez entre avant apres comme ne n ni pas non oui plus
    tout tous toute toutes chaque autre autres meme bien tres aussi encore deja alors donc enfin
    maintenant toujours jamais rien seulement juste simplement uniquement abord fois cas
    est es suis sont etre ete soit sera ai as ont avez avoir fais fait faites faire peux peut
    pouvez pourrais veux veut voudrais voulez aimerais dois doit devez faut va vas besoin
    dis dit dire donne donner donnez rend rends rendre repond reponds repondre reponse parle
    demande demandes demander demandee question questions message aide aider ajoute propose
    personne aucun aucune surtout ok bonjour salut merci plait stp svp agent agents assistant utilisateur expert specialiste
    specialise charge occupe gere traite sujet travail tache resultat ligne lignes court courte
    petit petite simple nouveau nouvelle typescript javascript python
    it is are be to of for in on with by you i please have has get can what`),
]);

const ENDINGS =
  /(issements?|ements?|ations?|at(eur|rice)s?|issez|issent|[ie]ques?|istes?|eu(r|se)s?|i?eres?|ions?|ages?|ures?|iens?|ants?|ent|ee?s?|e[rz]|i[erst]?s?|aux|s|x)$/;

export function stem(word: string): string {
  // « connexion » goes with « connecter », and « payer » with « paiement ».
  const short = word
    .replace(/xions?$/, "ction")
    .replace(ENDINGS, "")
    .replace(/y$/, "i");
  return short.length >= 3 ? short : word;
}

/** « convertis » and « convertisseur » are kin. Short stems must be equal; long ones may hold a slip. */
export function areKin(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  if (short.length < 5) return short === long;
  return long.startsWith(short) || (long.length >= 7 && differByASlip(short, long));
}
