import { FENCE, isBlank, type Line } from "./lines";
import { headingText } from "./openings";
import {
  asksAQuestion,
  isFaintSign,
  isPlaceholder,
  judgeLeadIn,
  judgeTitle,
  namesAnAnswer,
  namesTeachers,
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
  /** So slight a doubt that a real corrigé further down lifts it. */
  isFaint: boolean;
}

const PREFIX = /^(?:[\s>]|[-*+]\s|\d+[.)]\s|\[\^[^\]]*\]:|\[![a-z]+\][+-]?(?=\s*\S)|@tab\s)*/i;
const EMPHASIS =
  /^[^\p{L}\d*_<]{0,8}(\*{1,3}|_{1,3}|<(?:b|strong|em|i|u)>)(?!\s)(.{2,100}?)(?:\1|<\/\w+>)(.*)/u;
const SEPARATOR = /[:：=→⇒➡]|\s[—–-]>?\s|\.(?<=^\p{L}+\.)(?=\s+\S)/u;
/** Where a label can start in mid-line: after a sentence, an arrow or a bracket, or in bold. */
const MID_LINE =
  /(?<=[?.!…;:)][*_]{0,2})\s(?=\s?\S)|\s?[([—–→⇒]|\s[=-]>|\s-\s|\s(?=[*_]{1,2}\p{Lu}|\p{Extended_Pictographic}|R[ée]ponse\s*:)|<br\s*\/?>/gu;
const ARROW = /^\s*(?:→|⇒|[=-]>|\|\|)/;
const STATES_THE_ANSWER =
  /^(?:la|les|the) (?:bonnes? |correct )?(?:reponse|solution|answer)s? (?:correcte |attendue )?(?:est|sont|etait|is) (?!a |une? |an |notee|obligatoire)/;
const PRIVATE_HEADING = /^(?:\d+ )?(?:bareme|rubric|grille|(?:explication|explanation)s?$)/;

/** Such a title heads an answer in one sheet, and a part of the statement in another. */
const isAmbiguous = (title: string): boolean =>
  /^(?:\d+ )?(?:attendus?|preuve|proof|demonstration)$/.test(wordsOf(title));
const judgeLabel = (title: string): Verdict | undefined =>
  isAmbiguous(title) ? "doubtful" : judgeTitle(title);

function label(verdict: Verdict | undefined, text: string, after = ""): Label | undefined {
  return (
    verdict && {
      verdict,
      text,
      before: "",
      after,
      isFaint: verdict === "doubtful" && (isFaintSign(text) || isAmbiguous(text)),
    }
  );
}

export function labelOf(line: Line): Label | undefined {
  if (line.code === "sure" || line.hidden || isBlank(line) || FENCE.test(line.shown))
    return undefined;
  if (line.depth) {
    const text = headingText(line);
    return label(
      judgeLabel(text) ?? (PRIVATE_HEADING.test(wordsOf(text)) ? "doubtful" : undefined),
      text,
    );
  }
  // What is left of these is code, a table's row or an admonition that was judged public.
  if (/^\s*(?:#\s|\||\/\/|!!!|===\s*["']|:::)/.test(line.shown)) return undefined;
  const prefix = PREFIX.exec(line.shown)![0];
  const body = line.shown.slice(prefix.length);
  // Neither a list's item nor the end of a wrapped sentence.
  const standsAlone =
    !/[-*+\d]/.test(prefix.split("[")[0]!) && Boolean(line.startsBlock || !/^\p{Ll}/u.test(body));
  return (
    leadingLabel(body) ??
    wholeLineLabel(body, standsAlone) ??
    midLineLabel(line.shown, prefix.length)
  );
}

const textOf = (body: string): string =>
  withoutMarkup(body.slice(0, 160)).replace(/^[^\p{L}\d]+/u, "");

function leadingLabel(body: string): Label | undefined {
  const text = textOf(body);
  const sentence = STATES_THE_ANSWER.test(wordsOf(text.slice(0, 60)))
    ? label("doubtful", text, text)
    : undefined;
  return emphasisedLabel(body) ?? separatedLabel(body, text) ?? sentence;
}

function emphasisedLabel(body: string): Label | undefined {
  const [, , emphasised, rest = ""] = EMPHASIS.exec(body) ?? [];
  if (!emphasised) return undefined;
  const [text = "", ...inside] = emphasised.split(":");
  const standsOut =
    inside.length > 0 ||
    /^\s*(?:[:.(—–→-]|$)/.test(rest) ||
    namesAnAnswer(text) ||
    isAmbiguous(text);
  const isSentence =
    wordsOf(text).split(" ").length > 7 && !/^(?:Corrigé|Correction|Solution|Réponse) /.test(text);
  return standsOut && !isSentence
    ? label(judgeLabel(text), text, inside.join(":") + rest)
    : undefined;
}

function separatedLabel(body: string, text: string): Label | undefined {
  const separator = SEPARATOR.exec(text);
  if (!separator) return undefined;
  const leadIn = text.slice(0, separator.index);
  const after = body.slice(body.indexOf(separator[0].trim()) + 1);
  const [start = ""] = leadIn.split(/[(?]/);
  if (separator[0] !== ":") {
    return /^\p{Lu}/u.test(start) && namesAnAnswer(start)
      ? label("answer", leadIn, after)
      : undefined;
  }
  const tellsWhatScores = /^bar[eè]me/i.test(start) && /\b(?:pour|si)\b/.test(after);
  return label(tellsWhatScores ? "doubtful" : judgeLeadIn(start), leadIn, after);
}

/** « Corrigé » on a line of its own, a link to one, or the « R : » of a questionnaire. */
function wholeLineLabel(body: string, standsAlone: boolean): Label | undefined {
  const text = textOf(body).replace(/\([^()]*\)\s*$/, "");
  const isLink = /^\[[^!].*\]\(/.test(body);
  if (standsAlone && /^R\d*\s*:/.test(text))
    return label("answer", "Réponse", body.slice(body.indexOf(":") + 1));
  if (text.length > 80 || /[,(]/.test(text) || !(standsAlone || isLink || body.startsWith("![")))
    return undefined;
  if (namesAnAnswer(text)) return label("answer", text, isLink ? body : "");
  return wordsOf(text).split(" ").length <= 5 && namesTeachers(text)
    ? label("doubtful", text)
    : undefined;
}

function midLineLabel(shown: string, from: number): Label | undefined {
  const prose = shown.replace(/`[^`]*`/g, (code) => "x".repeat(code.length));
  for (const { 0: boundary, index } of prose.matchAll(MID_LINE)) {
    const rest = shown.slice(index + boundary.length, index + 400).trimStart();
    if (index <= from || isPlaceholder(rest.slice(0, 40))) continue;
    const isReply =
      ARROW.test(shown.slice(index, index + 5)) && asksAQuestion(shown.slice(0, index));
    const isSuspect = /r\S{1,2}p|sol|corr|answer/i.test(rest.slice(0, 40));
    const found = isSuspect ? leadingLabel(rest) : undefined;
    const isMarked = found && (found.text === found.after || SEPARATOR.test(rest.slice(0, 80)));
    const before = shown.slice(0, index);
    if (isMarked && !isPlaceholder(found.after)) return { ...found, before };
    if (isReply && !found) return { ...label("doubtful", "→", rest)!, before };
  }
  return undefined;
}
