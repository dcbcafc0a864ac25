import { clausesOf, type Word } from "./clauses";
import { endsDoubt } from "./doubts";
import {
  areKin,
  CODE_NOUN,
  DETERMINERS,
  EMPTY_WORDS,
  hintOf,
  setOf,
  stem,
  type Trade,
  tradeOf,
  TRANSFER_VERB,
} from "./vocabulary";

/** A word of a text that may call for an agent. */
export interface Mention extends Word {
  trade?: Trade;
  /** The trade that it stands for when nobody answers to the word itself. */
  hint?: Trade;
  stem: string;
  /** The first such word of its clause: most often the verb. */
  leads: boolean;
  /** What a verb of writing is applied to, when that is not code: « écris un poème ». */
  object?: Mention;
}

export function sameMeaning(one: Mention, other: Mention): boolean {
  return one.trade || other.trade ? one.trade === other.trade : areKin(one.stem, other.stem);
}

/** « Jette un œil » is for whoever checks, and « vérifie » for whoever « cherche les bugs ». */
export function nearMeaning(one: Mention, other: Mention): boolean {
  const trade = one.hint ?? one.trade;
  return trade !== undefined && trade === (other.hint ?? other.trade);
}

export function mentionOf(word: Word, leads = false): Mention {
  const { plain } = word;
  return { ...word, trade: tradeOf(plain), hint: hintOf(plain), stem: stem(plain), leads };
}

const AUXILIARIES = setOf("ai as avez avons ont deja viens venez vient just already");
const INDEFINITE = setOf("un une des a an");
/** « une fonction qui vérifie… » says what the function does, and asks nobody to check. */
const DESCRIBES_CODE = /^(qui|pour|de|afin|capable|that|which|to|\w{3,}ant)$/;
const ASKS_AGAIN = setOf("fais faites faire etre soit sera avec que par avant");
const IS_PARTICIPLE = /^[eé]crit(es?|s)?$|^written$|(é|ée|ee)s?$/;

function isAboutThePast(clause: Word[], index: number): boolean {
  const before = clause.slice(Math.max(0, index - 2), index).map((word) => word.plain);
  const next = clause[index + 1]?.plain ?? "";
  return (
    // « j’ai une panne » is in the present.
    (before.some((word) => AUXILIARIES.has(word)) && !INDEFINITE.has(before.at(-1) ?? "")) ||
    // « le verdict du vérificateur », « ce que le coder a écrit »
    (before.at(-1) === "du" && CODE_NOUN.test(before[0] ?? "")) ||
    (before[0] === "que" && /^(a|vient)$/.test(next))
  );
}

/** « Code une moyenne » and « une fonction moyenne, s’il te plaît » both ask for code. */
function asksForCode(clause: Word[], index: number, leads: boolean): boolean {
  const before = clause.slice(Math.max(0, index - 2), index).map((word) => word.plain);
  const isVerb = /^(code|programme)s?$/.test(clause[index]?.plain ?? "");
  return leads && (before.some((word) => INDEFINITE.has(word)) || (isVerb && index === 0));
}

/** « Écris un validateur », « écris la moyenne des notes de contrôle » only name what to write. */
function namesWhatIsWritten(clause: Word[], index: number): boolean {
  const [before = "", word = ""] = [clause[index - 1]?.plain, clause[index]?.plain];
  if (before === "un")
    return word.endsWith("eur") && tradeOf(clause[index - 2]?.plain ?? "") === "write";
  const isAsked = /(er|ir|ire)$/.test(word) || clause.some(({ plain }) => plain === "avec");
  return index > 2 && /^d(es?|u)?$/.test(before) && !isAsked;
}

function readClause(clause: Word[]): Mention[] {
  const mentions: Mention[] = [];
  let afterCode = false;
  let inSubject = false;
  let awaitingObject: Mention | undefined;

  for (const [index, word] of clause.entries()) {
    const leads = mentions.length === 0;
    const next = clause[index + 1]?.plain ?? "";
    // « Écris une moyenne qui vérifie… », « … en vérifiant » describe code without saying « fonction ».
    const writes = mentions.some(({ trade }) => trade === "write");
    if (
      word.plain === "qui" ||
      (word.plain === "pour" && next.endsWith("er")) ||
      (word.plain === "en" && /^(verifi|control|valid|test)ant$/.test(next))
    )
      afterCode ||= writes;
    if (ASKS_AGAIN.has(word.plain) && afterCode) inSubject = false;
    else if (afterCode && DESCRIBES_CODE.test(word.plain)) {
      // « … pour vérification » hands the function over; « … pour vérifier un IBAN » describes it.
      inSubject ||= !(
        word.plain === "pour" && /(tion|ure|revue|controle)$|^(l[ae]|qu)$/.test(next)
      );
    }
    if (!inSubject && !writes && endsDoubt(clause, index)) {
      mentions.push({ ...mentionOf(word, leads), hint: "verify", negated: false });
      continue;
    }
    if (inSubject || EMPTY_WORDS.has(word.plain) || TRANSFER_VERB.test(word.plain)) continue;

    if (CODE_NOUN.test(word.plain)) {
      if (asksForCode(clause, index, leads))
        mentions.push({ ...mentionOf(word, true), trade: "write" });
      afterCode = mentions.some(({ trade }) => trade === "write");
      awaitingObject = undefined;
      continue;
    }
    const isParticiple = IS_PARTICIPLE.test(word.typed.toLowerCase());
    // « une fonction verifierEmail »
    const namesTheCode =
      afterCode && !isParticiple && CODE_NOUN.test(clause[index - 1]?.plain ?? "");
    // « des nombres valides »
    const isAdjective = !leads && /^valides?$/i.test(word.typed);
    if (namesTheCode || isAdjective || isAboutThePast(clause, index)) continue;

    const mention = mentionOf(word, leads);
    if (writes && (mention.trade ?? mention.hint) && namesWhatIsWritten(clause, index)) continue;
    if (mention.trade === "write" && !leads && isParticiple) {
      // « la fonction écrite par le coder »
      inSubject = next === "par";
      continue;
    }
    if (awaitingObject) awaitingObject.object = mention;
    const isAgentNoun = DETERMINERS.has(clause[index - 1]?.plain ?? "");
    awaitingObject = mention.trade === "write" && !isAgentNoun ? mention : undefined;
    mentions.push(mention);
    // What is to be summed up or explained is not to be done again.
    if (mention.trade === "summarise" || mention.trade === "explain") {
      inSubject = !clause.some(({ plain }) => plain === "par");
    }
  }
  // In « rédige la documentation », the trade is to document.
  return mentions
    .filter(({ object }) => !object?.trade || object.trade === "write")
    .map((mention, index) => ({ ...mention, leads: index === 0 }));
}

export function mentionsIn(text: string): Mention[] {
  const all = clausesOf(text).flatMap(readClause);
  const keyOf = (it: Mention): string => [it.plain, it.negated, it.leads, it.object?.plain].join();
  return [...new Map(all.map((mention) => [keyOf(mention), mention])).values()];
}
