import { fold } from "../../fold";

// Turns of phrase that a word-by-word reading would get backwards.

/** « Tu ne veux pas la vérifier ? », « Pourquoi ne pas… ? » ask for it. */
const POLITE_NEGATION =
  /\b(?:ne\s+)?(veux|voulez|peux|peut|pouvez|(?:voud|pour|faud|dev)r\w+|pourquoi(?:\s+ne)?)(?:-\w+)?\s+pas\b/giu;
/** « Quel était le verdict ? », « Qu’a dit le vérificateur ? » ask for a memory, not for work. */
const PAST =
  /\b(etai(t|ent)|deja|souv(iens|enez)|qu['’]a|(?<!y )(a-t|as|avez|ont)-(il|elle|tu|vous)s?(?! (une?|le|la|du|des|envie)\b))\b/;
const REQUEST = /\b(peux|pouvez|pourr\w+|veux|voulez|faire)\b/i;
/** In « une fonction qui lit une liste et vérifie que… », the function is still the subject. */
const SECOND_VERB =
  /\set\s+(?=(?:v[eé]rifie|contr[oô]le|valide|teste)\s+(?:qu[e'’]|s[i'’]|chaque|leurs?\b)([^,]*))/giu;
const ABOUT_THE_CODE =
  /\b(correcte?|juste|marche|fonctionne|fonction|code|resultat|bugs?|erreurs?|gere|compile)\b/;

/** Ways of saying « sans ». « Oublie la vérification » is one, « n’oublie pas la… » is not. */
const WITHOUT =
  /\b(?:(?:te|se|vous) passer d|(?:dispense|abstien|absten)[\w-]* d|au lieu d|hors de question d|plut[oô]t qu|fai\w+ l['’]impasse sur|laiss\w+ (?:tomber|de c[oô]t[eé])|(?<!n['’ ]|sans |pas )oubliez?(?= l))(?:e\b|['’])?/giu;

function requestIn(question: string): string {
  return question
    .split(",")
    .map((part) => (PAST.test(fold(part)) && !REQUEST.test(part) ? "\n" : part))
    .join()
    .replace(POLITE_NEGATION, " ");
}

function restate(sentence: string): string {
  return (sentence.endsWith("?") ? requestIn(sentence) : sentence)
    .replace(WITHOUT, "sans ")
    .replace(/\bmode d['’]emploi/gi, "manuel")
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
