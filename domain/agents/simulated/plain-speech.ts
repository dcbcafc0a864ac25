import { fold } from "../../fold";

// Turns of phrase that a word-by-word reading would get backwards.

/** « Tu ne veux pas la vérifier ? », « Pourquoi ne pas… ? » ask for it. */
const POLITE_NEGATION =
  /\b(?:ne\s+)?(veux|voulez|peux|peut|pouvez|faut|(?:voud|pour|faud|dev)r\w+|pourquoi(?:\s+ne)?)(?:-\w+)?\s+pas\b/giu;
/** « Quel était le verdict ? », « Qu’a dit le vérificateur ? » ask for a memory, not for work. */
const PAST =
  /\b(etai(t|ent)|deja|souv(iens|enez)|qu['’]a|(?<!y )(a-t|as|avez|ont)-(il|elle|tu|vous)s?)\b/;
const REQUEST = /\b(peux|pouvez|pourr\w+|veux|voulez|faire)\b/;
/** In « une fonction qui lit une liste et vérifie que… », the function is still the subject. */
const SECOND_VERB =
  /\set\s+(?=(?:v[eé]rifie|contr[oô]le|valide|teste)\s+(?:qu[e'’]|s[i'’]|chaque|leurs?\b)([^,]*))/giu;
const ABOUT_THE_CODE =
  /\b(correcte?|juste|marche|fonctionne|fonction|code|resultat|bugs?|erreurs?|gere|compile)\b/;

function restate(sentence: string): string {
  const plain = fold(sentence);
  const isQuestion = sentence.endsWith("?");
  if (isQuestion && PAST.test(plain) && !REQUEST.test(plain)) return "\n";
  return (isQuestion ? sentence.replace(POLITE_NEGATION, " ") : sentence)
    .replace(/\bplus\s+(?=qu[e'’])/gi, "")
    .replace(SECOND_VERB, (conjunction, checked: string, at: number) =>
      /\bqui\b[^,]*$/i.test(sentence.slice(0, at)) && !ABOUT_THE_CODE.test(fold(checked))
        ? " qui "
        : conjunction,
    );
}

export function inPlainSpeech(text: string): string {
  return text
    .normalize("NFC")
    .split(/(?<=[.;!?\n])/)
    .map(restate)
    .join("");
}
