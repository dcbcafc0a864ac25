import { plainText, type Word } from "./clauses";

// A doubt is a quality that is questioned, or a flaw that is looked for. Either asks for a check.

/** Each ends on the word that carries it. « Est-elle juste » is one, « c’est juste un essai » is not. */
const QUALITIES = [
  /\b(est|sont|soit|semble|parait|air|tout|ca)( \w+){0,3} (correcte?|exacte?|fiable|conforme|robuste|solide|valide|faux|fausse|ok|convient)s?$/,
  /\b(marche|fonctionne|compile|tient (la route|debout))$/,
  /\b(es|tu|vous|pas) (sur|certain)e?$/,
  /\b(bons? resultats?|a signaler|a redire)$/,
  /\ben pens\w+$/,
];
const LAST_WORD_QUALITY =
  /\b(est|sont|soit|semble|parait|air)( \w+){0,2} (juste|bon|bonne|propre)s?$/;
const QUESTIONS = /^(si|s|assur\w+|doute|garanti\w*|sure?|certaine?)$/;
const ASKS_HOW = /^(comment|pourquoi)$/;

const FLAW = /^(bug|bogue|erreur|faute|faille|defaut|probleme|souci|anomalie|coquille)s?$/;
const SEEKS = /^((re)?cherch\w+|trouv\w+|reper\w+|detect\w+|traqu\w+|signal\w+|voi[rs]|voyez)$/;
const HOLDS = /^(y|contient|comporte|reste)$/;

/** Whether the word at `index` completes a doubt. */
export function endsDoubt(clause: Word[], index: number): boolean {
  const before = clause.slice(0, index);
  const has = (cue: RegExp): boolean =>
    before.some(({ plain, negated }) => !negated && cue.test(plain));
  const word = clause[index];
  const isQuestioned = !has(ASKS_HOW) && (word?.inQuestion === true || has(QUESTIONS));
  if (FLAW.test(word?.plain ?? ""))
    return has(SEEKS) || (isQuestioned && before.some(({ plain }) => HOLDS.test(plain)));
  if (!isQuestioned) return false;
  const said = plainText(clause.slice(Math.max(0, index - 4), index + 1));
  const isLast = index === clause.length - 1;
  return QUALITIES.some((it) => it.test(said)) || (isLast && LAST_WORD_QUALITY.test(said));
}
