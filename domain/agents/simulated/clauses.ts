import { fold } from "../../fold";
import { inPlainSpeech } from "./plain-speech";
import { setOf } from "./vocabulary";

export interface Word {
  /** As it was typed. */
  typed: string;
  /** In lower case, without accents. */
  plain: string;
  negated: boolean;
  inQuestion?: boolean;
}

/** Punctuation, a conjunction, or the space before an imperative such as « vérifie-la ». */
const CLAUSE_BREAK =
  /[.,;!\n()→]|(?<=\?)|:(?!\s*non\b)|->|(?<![\p{L}_])(?:et|puis|ensuite|mais|avant de|and|then|but)(?![\p{L}_])|\s(?=\p{L}+-l(?:a|es?)\b)/iu;
/** Quoted code, and the one « pas » that denies nothing. */
const NOT_A_REQUEST = /```[\s\S]*?(```|$)|\bpas [àa] pas\b/gi;

const LOOKAHEAD = 8;
const NEGATIONS = setOf(
  "sans san nul pas aucun aucune ni non jamais inutile evite evitez eviter saute sauter zappe ignore interdit zero without no not never don dont skip",
);
const CLOSES_NE = setOf("pas rien jamais plus aucun aucune ni personne surtout");
const NEGATES_PREVIOUS = /^(pas|rien|inutiles?|superflue?s?|interdite?s?|non)$/;
/** « N’oublie pas de vérifier », « sans oublier de vérifier » ask for it. */
const CANCELS_NEGATION = /^(oubli|hesit|manqu|omet|neglig|forget)/;
/** « Je n’arrive pas à payer », « je ne suis pas sûr » tell of a trouble, and refuse nothing. */
const TROUBLE =
  /^((j|je|nous) ne? (\w+ )?(arriv|parv[ei]|reussi|peux|pouvons|sais|compr|trouve \w+ [lm]|recoi)|ne? (\w+ ){1,2}(pas|plus|jamais) (recu|reussi|sure?\b|certain)|(\w+ )?ne (marche|fonctionne))/;
const POSTPONED =
  /\b(plus tard|prochain tour|tour suivant|autre fois|second temps|on verra|attendra|moi meme|je me? (en )?(occupe|charge)|later)\b/;
/** In « sans la tester, la relire… », the comma ends no clause. */
const LIST_COMMA = /,(?=\s*(l[ae]s? |l['’])\p{L}+(er|ir|ire)\b)/giu;
/** Nor does it in « la relecture, ce sera plus tard ». */
const TOPIC_COMMA = /(?<=(?:^|[.,;!?]|mais)\s*l[ae] \p{L}+),(?= (?:ce|ça|on|je|c['’]))/giu;
const OPENS_SCOPE = setOf("que qu si s qui");

export function wordsOf(text: string): Word[] {
  const typed = text.normalize("NFC").match(/[\p{L}\p{N}]+/gu) ?? [];
  return typed.map((word) => ({ typed: word, plain: fold(word), negated: false }));
}

export function plainText(words: Word[]): string {
  return words.map((word) => word.plain).join(" ");
}

/** A negation runs to the end of its clause. */
function markNegations(words: Word[]): Word[] {
  const plain = words.map((word) => word.plain);
  let negated = POSTPONED.test(plain.join(" "));
  let hasNe = false;
  let tellsTrouble = false;
  return words.map((word, index) => {
    const rest = plain.slice(index + 1, index + 1 + LOOKAHEAD);
    const opensNe = /^ne?$/.test(word.plain) && rest.some((next) => CLOSES_NE.has(next));
    // A second « ni » means what the first did: « n’oublie ni ceci ni cela ».
    const repeatsNi = word.plain === "ni" && plain.indexOf("ni") < index;
    if (word.plain === "sans" && negated && hasNe) {
      // « Ne la rends pas sans l’avoir vérifiée »
      negated = false;
    } else if (opensNe || (NEGATIONS.has(word.plain) && !repeatsNi)) {
      if (opensNe) {
        hasNe = true;
        tellsTrouble = [index - 1, index].some((at) => TROUBLE.test(plain.slice(at).join(" ")));
      }
      const isCancelled = [plain[index - 1], rest[0]].some((it) => CANCELS_NEGATION.test(it ?? ""));
      negated = !isCancelled && !(tellsTrouble && word.plain !== "sans");
    } else if (CANCELS_NEGATION.test(word.plain) || (word.plain === "a" && rest[0] === "faire")) {
      negated = false;
    }
    return { ...word, negated: negated || isDismissed(rest) };
  });
}

/** « vérifie pas », « vérification inutile », « la vérification n’est pas nécessaire ». */
function isDismissed(rest: string[]): boolean {
  const next = rest.find((word) => !/^(n|est|sera|serait|la|le|surtout)$/.test(word)) ?? "";
  return !OPENS_SCOPE.has(rest[0] ?? "") && NEGATES_PREVIOUS.test(next);
}

/** The model works off the run's clock, so it reads only both ends of a long text. */
export function abridged(text: string, length = 1200): string {
  return text.length > length ? `${text.slice(0, length / 2)}\n${text.slice(-length / 2)}` : text;
}

export function clausesOf(text: string): Word[][] {
  return inPlainSpeech(abridged(text.replace(NOT_A_REQUEST, "\n")))
    .replace(LIST_COMMA, " ")
    .replace(TOPIC_COMMA, " ")
    .split(CLAUSE_BREAK)
    .map((clause) =>
      markNegations(wordsOf(clause)).map((word) => ({ ...word, inQuestion: clause.endsWith("?") })),
    )
    .filter((clause) => clause.length > 0);
}
