import { FENCE, isBlank, type Line } from "./lines";
import { headingText } from "./openings";
import {
  isPlaceholder,
  judgeLeadIn,
  judgeTitle,
  namesAnAnswer,
  type Verdict,
  withoutMarkup,
  wordsOf,
} from "./vocabulary";

/** A heading or a lead-in, such as « **Réponse :** », that announces something private. */
export interface Label {
  verdict: Verdict;
  text: string;
  /** The statement's text on the same line, before the label. */
  before: string;
  /** The answer's text on the same line. */
  after: string;
}

const PREFIX = /^(?:[\s>]|[-*+]\s|\d+[.)]\s|\[\^[^\]]*\]:|\[![a-z]+\][+-]?(?=\s*\S))*/i;
const EMPHASIS =
  /^[^\p{L}\d*_<]{0,8}(\*{1,3}|_{1,3}|<(?:b|strong|em|i|u)>)(?!\s)(.{2,100}?)(?:\1|<\/\w+>)(.*)/u;
const SEPARATOR = /[:：=→⇒➡]|\s[—–-]>?\s|(?<=^\p{L}+)\.(?=\s+\S)/u;
/** Where a label can start in mid-line: after a sentence, an arrow or a bracket, or in bold. */
const MID_LINE =
  /(?<=[?.!…;:)][*_]{0,2})\s+(?=\S)|\s?[([—–→⇒]|\s[=-]>|\s-\s|\s+(?=[*_]{1,2}\p{Lu}|\p{Extended_Pictographic}|R[ée]ponse\s*:)|<br\s*\/?>/gu;

export function labelOf(line: Line): Label | undefined {
  if (line.code === "sure" || line.hidden || isBlank(line) || FENCE.test(line.shown))
    return undefined;
  if (line.depth) return headingLabel(line);
  // What is left of these is code, a table's row or an admonition that was judged public.
  if (/^\s*(?:#|\||\/\/|!!!|===|:::)/.test(line.shown)) return undefined;
  const prefix = PREFIX.exec(line.shown)![0];
  const body = line.shown.slice(prefix.length);
  const standsAlone =
    !/\S/.test(prefix.replace(/>|\[!.*/g, "")) && (line.startsBlock || !/^\p{Ll}/u.test(body));
  return leadingLabel(body, standsAlone) ?? midLineLabel(line.shown, prefix.length);
}

function headingLabel(line: Line): Label | undefined {
  const text = headingText(line);
  const verdict = judgeTitle(text);
  if (verdict) return { verdict, text, before: "", after: "" };
  return /^(?:\d+ )?(?:bareme|rubric|grille)/.test(wordsOf(text))
    ? { verdict: "doubtful", text, before: "", after: "" }
    : undefined;
}

function leadingLabel(body: string, standsAlone: boolean): Label | undefined {
  const label = (verdict: Verdict | undefined, text: string, after: string): Label | undefined =>
    verdict && { verdict, text, before: "", after };

  const [, , emphasised, rest = ""] = EMPHASIS.exec(body) ?? [];
  if (emphasised) {
    const [text = "", ...inside] = emphasised.split(":");
    const standsOut = inside.length > 0 || /^\s*(?:[:.(—–→-]|$)/.test(rest) || namesAnAnswer(text);
    const isSentence = wordsOf(text).split(" ").length > 7;
    const verdict = standsOut && !isSentence ? judgeTitle(text) : undefined;
    if (verdict) return label(verdict, text, inside.join(":") + rest);
  }

  const text = withoutMarkup(body.slice(0, 300)).replace(/^[^\p{L}\d]+/u, "");
  const separator = SEPARATOR.exec(text);
  if (separator) {
    const leadIn = text.slice(0, separator.index);
    const after = body.slice(body.indexOf(separator[0].trim()) + 1);
    if (standsAlone && /^R\d*\s*:/.test(text)) return label("answer", leadIn, after);
    if (wordsOf(leadIn).startsWith("bareme") && /\b(?:pour|si|par)\b/.test(after)) {
      return label("doubtful", leadIn, after);
    }
    const [start = ""] = leadIn.split(/[(?]/);
    const verdict = separator[0] === ":" ? judgeLeadIn(start) : undefined;
    const isPure = namesAnAnswer(start) && (separator[0] === ":" || /^\p{Lu}/u.test(leadIn));
    const found = label(verdict ?? (isPure ? "answer" : undefined), leadIn, after);
    if (found) return found;
  }
  if (
    /^(?:la|the) (?:bonne |correct )?(?:reponse|solution|answer) (?:correcte |attendue )?(?:est|etait|is) (?!a |une? |an |notee|obligatoire)/.test(
      wordsOf(text),
    )
  ) {
    return label("doubtful", text, text);
  }
  const isTitle = (standsAlone || /^!?\[/.test(body)) && !/[,(]/.test(text) && namesAnAnswer(text);
  return label(isTitle ? "answer" : undefined, text, /^!?\[[^!]/.test(body) ? body : "");
}

function midLineLabel(shown: string, from: number): Label | undefined {
  if (!/r[ée]p|sol|corr|answer|→|⇒|[=-]>/i.test(shown.normalize())) return undefined;
  const prose = shown.replace(/`[^`]*`/g, (code) => "x".repeat(code.length));
  for (const { 0: boundary, index } of prose.matchAll(MID_LINE)) {
    if (index <= from) continue;
    const before = shown.slice(0, index);
    const rest = shown.slice(index + boundary.length, index + 400).trimStart();
    const label = leadingLabel(rest, false);
    const isMarked = label && (label.text === label.after || SEPARATOR.test(rest.slice(0, 80)));
    if (isMarked && !isPlaceholder(label.after)) return { ...label, before };
    if (
      /\?[*_]*$/.test(before) &&
      /^\s*(?:→|⇒|[=-]>)/.test(shown.slice(index)) &&
      !isPlaceholder(rest)
    ) {
      return { verdict: "doubtful", text: "→", before, after: rest };
    }
  }
  return undefined;
}
