/** Trades whose synonyms the model knows. Any other word is compared by its stem. */
const TRADES = {
  write:
    /^(re)?(ecri|redig|impl[ea]ment|developp?|cree|creer|creation$|gener(e|er|ez|ation|ateur)$|produi[rs]|programmer$|programmeu|programmez$|coder$|codez$|codeu|writ|creat[eo]|dev$)/,
  verify:
    /^(re)?(veri?f|control|valid(e[rsz]?|ee|at|eur)|valide$|relis|relir|relu|relect|revue|revis|review|audit|inspect|examin|evalu|check|verdict)/,
  document: /^(document(?!s?$)|docs?$|docstring|jsdoc|tsdoc|readme)/,
  summarise: /^(resum|synthe|recapitul|summar|conclu|bilan)/,
  explain: /^(expli[qc]|explain|rappel|repet|reformul)/,
  translate: /^(tradu|translat)/,
  test: /^test/,
  fix: /^(corrig|correcti|correcteu|repar|debog|debug|fix$)/,
  optimise: /^(optimi|acceler|refactor)/,
} as const;

export type Trade = keyof typeof TRADES;

export function tradeOf(word: string): Trade | undefined {
  return (Object.keys(TRADES) as Trade[]).find((trade) => TRADES[trade].test(word));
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
  const short = word.replace(ENDINGS, "");
  return short.length >= 3 ? short : word;
}

/** « convertis » and « convertisseur » are kin; short stems must be equal. */
export function areKin(one: string, other: string): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  return short === long || (short.length >= 5 && long.startsWith(short));
}
