import type { Line } from "./lines";
import { folded, withoutMarkup, wordsOf } from "./vocabulary";

/** The level of a bold line or an admonition's title, below every real heading. */
export const LABEL_DEPTH = 7;

/** A line that may open an exercise. A sheet is split on the best rank that it has. */
export interface Opening {
  rank: "exercise" | "part" | "heading";
  depth: number;
  /** As written: « 2 », « 1.3 », « b ». */
  number?: string;
  /** What follows the number, or else the whole line. */
  title: string;
  /** The line without its markers. */
  text: string;
  /** The statement starts on this very line. */
  runsIn: boolean;
}

const NUMBER = String.raw`(?:n[°ºo]\s*|#)?(\d+(?:\.\d+)*(?:[a-z]| bis)?|(?<=\s)(?:[IVX]+|[A-Z](?!['’])))(?![\p{L}\d])`;
const opener = (words: string): RegExp =>
  new RegExp(String.raw`^(?:\d+[.)]\s*)?(?:${words})(?:\.?\s*${NUMBER}|(?!\p{L}))`, "iu");
const EXERCISE = opener(
  "exerci[cs]e|exo|ex(?=\\.?\\s*\\d)|(?:practice )?probl[eè]me?(?=\\s*(?:n[°º]\\s*)?\\d)",
);
const PART = opener(
  "question|q(?=\\d)|partie|part|section|activit[ée]|activity|atelier|lab|tp|td|d[ée]fi|challenge|task|t[âa]che|cas|[ée]tape|step",
);

export function headingText({ shown }: Line): string {
  return shown
    .replace(/^[\s>]*#*/, "")
    .replace(/\s#+\s*$|\s\{(?:[#.][a-z]|\w+=["'])[^{}]*\}\s*$|\{#[\w-]+\}/g, "")
    .normalize()
    .trim();
}

export function openingOf(line: Line): Opening | undefined {
  if (line.code === "sure") return undefined;
  const { text, runsIn } = line.depth ? { text: headingText(line), runsIn: false } : leadOf(line);
  if (!text) return undefined;
  const depth = line.depth || LABEL_DEPTH;
  const bare = text
    .replace(
      /<\/?(?:h\d|span|b|strong|em|a|font)\b[^<>]*>|\*\*|^__|__$|:[a-z]+(?:[_-][a-z]+)*:/gi,
      "",
    )
    .trim();
  const named = bare.replace(/^(?:\d\ufe0f?\u20e3|[^\p{L}\d])+/u, "");

  const exercise = EXERCISE.exec(named);
  const part = PART.exec(named) ?? /^(\d+(?:\.\d+)*)[.)]?\s/.exec(named);
  const match = exercise ?? part;
  if (!line.depth && !exercise?.[1] && !/^exerci[cs]e\W*$/i.test(named)) return undefined;
  const number = match?.[1]?.toLowerCase().replace(/^0+(?=\d)/, "");
  const rank = exercise ? "exercise" : number ? "part" : "heading";
  const rest = number ? named.slice(match![0].length).replace(/^[\s.:)|·—–-]+/, "") : bare;
  return { rank, depth, number, title: rest, text: bare, runsIn };
}

/** The title of `**Exercice 1.** …`, of `!!! example "Exercice 1"` or of a bare « Exercice 1 : ». */
function leadOf({ shown, startsBlock }: Line): { text?: string; runsIn: boolean } {
  if (!/ex|probl/i.test(shown.slice(0, 60))) return { runsIn: false };
  if (/^(?:`{3,}|:{3,}) ?\{(?:exercise(?:-start)?\}|#exr-)/.test(shown))
    return { text: "Exercice", runsIn: true };
  const admonition = /^(?:!!!|\?\?\?|:{3,})[^"]*"(.*)"\s*$/.exec(shown)?.[1];
  if (admonition)
    return { text: admonition.replace("{{ exercice() }}", "Exercice"), runsIn: false };
  const [, , bold, rest = ""] = /^[^\w\s*>|-]{0,4} ?(\*\*|__)(.+?)\1(.*)/u.exec(shown) ?? [];
  if (bold)
    return /^\s*(?:\([^()]*\))?\W*$/.test(rest)
      ? { text: bold + rest, runsIn: false }
      : { text: bold, runsIn: true };
  const bare = startsBlock && /^E\w+\.? \d+\s*(?:[:.(—–-]|$)/.exec(shown)?.[0];
  if (!bare) return { runsIn: false };
  const runsIn = shown.length > 80 || /[.?]\s*$/.test(shown.slice(bare.length));
  return { text: runsIn ? bare.replace(/\W+$/, "") : shown, runsIn };
}

/** The number in « Corrigé de l’exercice 2 ». */
export function exerciseNamedIn(text: string): string | undefined {
  return /\b(?:exerci[cs]e|exo|ex|probleme?) ?(?:no? )?0*(\d+|[ivx]+|[a-z])\b/.exec(
    wordsOf(text),
  )?.[1];
}

/** A numbered question within an exercise. Steps of one series are written alike. */
export interface Step {
  series: string;
  /** Missing on a bare « Question : ». */
  ordinal?: number;
}

export function stepOf(line: Line): Step | undefined {
  if (line.code) return undefined;
  const text = folded(withoutMarkup(line.shown.slice(0, 60))).replace(/^[^a-z\d]+/, "");
  const look = line.depth ? "heading" : /^[\s>]*(?:\*\*|__)/.test(line.shown) ? "bold" : "plain";
  if (/^(?:question|q)\s*:/.test(text)) return { series: `${look} question` };
  const [, word = "", id] =
    /^(question|q|partie|part|etape|step|cas|tache|task|exerci[cs]e)\.?(?:\s*(?=\d)|\s+)(?:\d+\.)*(\d+|[a-z])\b/.exec(
      text,
    ) ??
    /^()(?:\d+\.)*(\d+|[a-z])\s?[.)°/](?:\s|$)/.exec(text) ??
    /^()(?:\d+\.)+(\d+)(?:\s|$)/.exec(text) ??
    [];
  if (!id) return undefined;
  const isNumber = /\d/.test(id);
  return {
    series: `${look} ${word} ${isNumber}`,
    ordinal: isNumber ? Number(id) : id.charCodeAt(0),
  };
}
