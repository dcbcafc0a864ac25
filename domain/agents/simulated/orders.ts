import type { AgentCard } from "../model";
import { clausesOf, wordsOf } from "./clauses";
import { type Mention, mentionOf, mentionsIn, sameMeaning } from "./mentions";
import { EMPTY_WORDS, fold, TRANSFER_VERB } from "./vocabulary";

/** What one sentence of an instruction says about handing over. */
export type Order =
  | { kind: "never"; target?: string }
  | { kind: "always" | "afterwards"; target: string }
  | { kind: "when"; target: string; subjects: Mention[] };

const CONDITION =
  /\b(si|s il|sinon|sauf|quand|lorsqu\w*|des qu\w*|en cas|au besoin|seulement|uniquement|tant qu\w*|demand\w*|exig\w*|necessaire|peux|pouvez|if|when|whenever|unless|as soon as)\b/;
const ALWAYS = /\b(toujours|systematiquement|tous les cas|always)\b/;
const AFTERWARDS = /\b(puis|ensuite|apres|une fois|enfin|a la fin|then|after)\b/;

function plainText(text: string): string {
  return wordsOf(text)
    .map((word) => word.plain)
    .join(" ");
}

export function isNamedIn(text: string, agent: AgentCard): boolean {
  const name = plainText(agent.name);
  // A lone « a » is a preposition, unless it follows one.
  const lead = EMPTY_WORDS.has(name) ? " (a|vers|agent|to)" : "";
  return new RegExp(`${lead} ${name} `).test(` ${plainText(text)} `);
}

function ordersOfSentence(sentence: string, targets: AgentCard[]): Order[] {
  const words = clausesOf(sentence).flat();
  const verb = words.find((word) => TRANSFER_VERB.test(word.plain));
  if (!verb) return [];
  const plain = plainText(sentence);
  const named = targets.filter((target) => isNamedIn(sentence, target));
  const conditional = CONDITION.test(plain);

  if (verb.negated || /\b(garde|conserve)\w* (toujours )?la main\b/.test(plain)) {
    if (conditional || /\b(pour|avant|sans avoir)\b/.test(plain)) return [];
    if (named.length > 0) return named.map(({ name }) => ({ kind: "never", target: name }));
    // « Ne rends pas la main au coder » forbids nothing to an agent that has no such target.
    return /\b(au|vers|parent)\b/.test(plain) ? [] : [{ kind: "never" }];
  }
  return named.map(({ name }): Order => {
    const own = wordsOf(name).map((word) => mentionOf(word));
    const subjects = mentionsIn(sentence).filter((mention) => mention.plain !== fold(name));
    // « Délègue la vérification au vérificateur » waits for a check to be asked for.
    const namesItsTrade = subjects.some((subject) => own.some((it) => sameMeaning(it, subject)));
    if (!conditional && AFTERWARDS.test(plain)) return { kind: "afterwards", target: name };
    if (conditional || namesItsTrade || (/\bpour\b/.test(plain) && !ALWAYS.test(plain))) {
      return { kind: "when", target: name, subjects };
    }
    return { kind: "always", target: name };
  });
}

export function ordersIn(instruction: string, targets: AgentCard[]): Order[] {
  // A line break inside a sentence is only how a long string was wrapped.
  return instruction
    .split(/[.!?;]|\n\s*(?=[-*\d\p{Lu}])/u)
    .flatMap((sentence) => ordersOfSentence(sentence, targets));
}
