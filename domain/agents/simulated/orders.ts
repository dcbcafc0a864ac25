import { fold } from "../../fold";
import type { AgentCard } from "../model";
import { abridged, clausesOf, plainText, type Word, wordsOf } from "./clauses";
import { type Mention, mentionOf, mentionsIn, sameMeaning } from "./mentions";
import { EMPTY_WORDS, TRANSFER_VERB } from "./vocabulary";

/** What one sentence of an instruction says about handing over. */
export type Order =
  | { kind: "never"; target?: string }
  | { kind: "always" | "afterwards"; target: string }
  | { kind: "when"; target: string; subjects: Mention[] };

const CONDITION =
  /\b(si|s il|sinon|sauf|quand|lorsqu\w*|des qu\w*|en cas|au besoin|seulement|uniquement|tant qu\w*|demand\w*|exig\w*|necessaire|peux|pouvez|if|when|whenever|unless|as soon as)\b/;
const ALWAYS = /\b(toujours|systematiquement|tous les cas|always)\b/;
const AFTERWARDS = /\b(puis|ensuite|apres|une fois|enfin|a la fin|then|after)\b/;
const KEEPS_HAND = /\b(garde|conserve)\w* (toujours )?la main\b/;

/** « au coder » names who gets the hand; « le coder te passe la main » does not. */
export function isAddressed(words: Word[], { name }: AgentCard): boolean {
  const pieces = ` ${plainText(words)} `.split(` ${plainText(wordsOf(name))} `);
  return pieces.slice(0, -1).some((before) => / (a|au|vers|to|agent)( le| l| the)?$/.test(before));
}

/** « Passe la main », « ne transfère jamais »: the clause says nothing more. */
export function isBareTransfer(clause: Word[]): boolean {
  const rest = clause.filter(({ plain }) => !EMPTY_WORDS.has(plain));
  return rest.length > 0 && rest.every(({ plain }) => TRANSFER_VERB.test(plain));
}

function orderToTransfer(sentence: string, target: string): Order {
  const plain = plainText(wordsOf(sentence));
  const conditional = CONDITION.test(plain);
  if (!conditional && AFTERWARDS.test(plain)) return { kind: "afterwards", target };
  const own = wordsOf(target).map((word) => mentionOf(word));
  const subjects = mentionsIn(abridged(sentence, 300)).filter(
    (mention) => mention.plain !== fold(target),
  );
  // « Délègue la vérification au vérificateur » waits for a check to be asked for.
  const namesItsTrade = subjects.some((subject) => own.some((it) => sameMeaning(it, subject)));
  const waits = conditional || namesItsTrade || (/\bpour\b/.test(plain) && !ALWAYS.test(plain));
  return waits ? { kind: "when", target, subjects } : { kind: "always", target };
}

function ordersOfSentence(sentence: string, targets: AgentCard[]): Order[] {
  const plain = plainText(wordsOf(sentence));
  const hasException = CONDITION.test(plain) || /\b(pour|avant|sans avoir|autres?)\b/.test(plain);
  if (KEEPS_HAND.test(plain) && !hasException) return [{ kind: "never" }];

  return clausesOf(sentence).flatMap((clause): Order[] => {
    const verb = clause.find((word) => TRANSFER_VERB.test(word.plain));
    if (!verb) return [];
    const words = clause.filter((word) => word.negated === verb.negated);
    const named = targets.filter((target) => isAddressed(words, target));
    if (!verb.negated) return named.map(({ name }) => orderToTransfer(sentence, name));
    if (hasException) return [];
    if (named.length === 0 && isBareTransfer(words)) return [{ kind: "never" }];
    return named.map(({ name }) => ({ kind: "never", target: name }));
  });
}

export function ordersIn(instruction: string, targets: AgentCard[]): Order[] {
  // A line break inside a sentence is only how a long string was wrapped.
  return abridged(instruction)
    .split(/[.!?;]|\n\s*(?=[-*\d\p{Lu}])/u)
    .flatMap((sentence) => ordersOfSentence(sentence, targets));
}
