import { commentEnclosures } from "./comments";
import { cut, FENCE, hide, indentOf, isBlank, type Line, type Secret } from "./lines";
import { openingOf } from "./openings";
import { type Enclosure, pairedEnclosures } from "./paired-markup";
import { judgeMarkup, judgeTitle, namesAStatement, type Verdict } from "./vocabulary";

const PLATFORM =
  /^(?:python|java|javascript|typescript|c|c\+\+|c#|go|rust|sql|bash|linux|windows|macos)$/i;

/** Hides every block whose syntax says where it ends: the statement goes on after it. */
export function hideEnclosures(lines: Line[]): void {
  const source = lines.map((line) => line.raw).join("\n");
  const prose = lines.map(proseOf).join("\n");
  hideStretches(lines, [...commentEnclosures(source, prose), ...pairedEnclosures(prose)]);
  for (const [index, line] of lines.entries()) {
    hideGatedSolution(lines, index);
    if (line.hidden) continue;
    const fenceEnd = line.fenceEnd ?? endOfNestedDirective(lines, index);
    if (fenceEnd !== undefined) hideInFence(lines, index, fenceEnd);
    if (line.code === "sure") continue;
    hideAdmonition(lines, index);
    hideClassedBlock(lines, index);
  }
}

/** The line with its code blanked out, so that offsets still hold. */
function proseOf({ raw, code }: Line): string {
  const blank = (text: string): string => "\u0001".repeat(text.length);
  return code === "sure" ? blank(raw) : raw.replace(/(?<!`)(`{1,3})[^`]+\1(?!`)/g, blank);
}

function hideStretches(lines: Line[], enclosures: Enclosure[]): void {
  const waiting = enclosures.toSorted((a, b) => b.start - a.start);
  let secret: Secret | undefined;
  let hiddenUpTo = 0;
  let runsOn = false;
  let exerciseDepth = Infinity;
  let offset = 0;
  for (const line of lines) {
    const lineEnd = offset + line.raw.length;
    const opening = line.container || hiddenUpTo > offset ? undefined : openingOf(line);
    if (opening?.rank === "exercise" && (!runsOn || opening.depth <= exerciseDepth)) {
      exerciseDepth = line.depth || exerciseDepth;
      runsOn = false;
    }
    const continues = runsOn || hiddenUpTo > offset;
    let isTouched = continues;
    let shown = "";
    const keepUpTo = (end: number): void => {
      if (!runsOn) shown += line.raw.slice(Math.max(0, hiddenUpTo - offset), end - offset);
    };
    while ((waiting.at(-1)?.start ?? Infinity) <= lineEnd) {
      const enclosure = waiting.pop()!;
      keepUpTo(enclosure.start);
      if (!runsOn && enclosure.start >= hiddenUpTo) {
        secret = enclosure.secret;
        runsOn = enclosure.end === undefined;
      }
      hiddenUpTo = Math.max(hiddenUpTo, enclosure.end ?? 0);
      isTouched = true;
    }
    keepUpTo(lineEnd);
    if (isTouched && secret) {
      if (/^[\s>]*$/.test(shown)) line.hidden = secret;
      else cut(line, shown.trimEnd(), secret);
      if (continues) line.startsBlock = false;
    }
    offset = lineEnd + 1;
  }
}

/** MyST's `{solution-start}` and `{solution-end}` are two empty blocks, around the answer. */
function hideGatedSolution(lines: Line[], first: number): void {
  const isGate = ({ raw }: Line, side: string): boolean => raw.includes(`{solution-${side}}`);
  if (!isGate(lines[first]!, "start") || !/^\s*(?:```|:::)/.test(lines[first]!.raw)) return;
  const isInside = (line: Line): boolean => !isGate(line, "end") && !isGate(line, "start");
  const last = endOfRun(lines, first, isInside);
  hide(lines, first, last, { verdict: "answer", reason: "Solution balisée" });
}

/** To the parser, a MyST directive inside another is only the outer one's text. */
function endOfNestedDirective(lines: Line[], first: number): number | undefined {
  const { raw, code } = lines[first]!;
  const [, marker, info] = (code === "unsure" && FENCE.exec(raw)) || [];
  if (!info?.startsWith("{")) return undefined;
  const isInside = (line: Line): boolean =>
    Boolean(line.code) && FENCE.exec(line.raw)?.[1] !== marker;
  return endOfRun(lines, first, isInside) + 1;
}

function hideInFence(lines: Line[], first: number, last: number): void {
  const info = FENCE.exec(lines[first]!.raw)?.[2] ?? "";
  const isOption = (line: Line): boolean => /^\s*(?::\w+:|#\|)/.test(line.raw);
  const options = lines
    .slice(first + 1, endOfRun(lines, first, isOption) + 1)
    .map(({ raw }) => raw);
  const verdict = judgeMarkup([info.replace(/^sol\b/, ""), ...options].join(" "));
  if (verdict) return hide(lines, first, last, { verdict, reason: "Bloc de code étiqueté" });

  let isSolution = false;
  for (const line of lines.slice(first + 1, last)) {
    if (/\b(?:BEGIN|START|D[ÉE]BUT)[ _](?:SOLUTION|CORRIG|HIDDEN)/.test(line.raw))
      isSolution = true;
    if (isSolution) cut(line, "", { verdict: "answer", reason: "Solution balisée dans le code" });
    if (/\b(?:END|FIN)[ _](?:SOLUTION|CORRIG|HIDDEN)/.test(line.raw)) isSolution = false;
  }
}

/** MkDocs: `!!!` is always open, `???` is folded and `===` is a tab. Each holds what is indented. */
function hideAdmonition(lines: Line[], first: number): void {
  const opening = lines[first]!;
  const [, marker, header] = /^\s*(!!!|\?\?\?|===)[+!]?\s*([^\s=?!].*|$)/.exec(opening.shown) ?? [];
  if (!marker || (!header && marker !== "???")) return;
  const verdict = judgeAdmonition(marker, header ?? "");
  if (!verdict) return;

  const isInside = (line: Line): boolean =>
    isBlank(line) || Boolean(line.hidden) || indentOf(line.raw) > indentOf(opening.raw);
  let last = endOfRun(lines, first, isInside);
  // An author who forgot to indent still meant what follows.
  if (lines.slice(first + 1, last + 1).every(isBlank)) {
    last = endOfRun(lines, first, (line) => openingOf(line)?.rank !== "exercise");
  }
  hide(lines, first, last, { verdict, reason: marker === "===" ? "Onglet" : `Bloc « ${marker} »` });
}

function judgeAdmonition(marker: string, header: string): Verdict | undefined {
  const [kind = "", title = ""] = header.split(/["']/);
  if (judgeMarkup(kind) === "answer") return "answer";
  if (/^\W*(?:exerci[cs]e|(?:practice )?probl[eè]me? \d)/i.test(title))
    return judgeTitle(title) === "answer" ? "answer" : judgeMarkup(kind);
  const verdict = judgeTitle(header.replace(/["']/, ": ")) ?? judgeMarkup(kind);
  if (verdict) return verdict;
  if (marker === "!!!") return /^(?:success|done|check)/.test(kind) ? "doubtful" : undefined;
  return marker === "===" && (namesAStatement(title) || PLATFORM.test(title))
    ? undefined
    : "doubtful";
}

/** Kramdown names a block on the line under it: `{: .solution}`. */
function hideClassedBlock(lines: Line[], last: number): void {
  const [, quotes = "", classes = ""] = /^([\s>]*)\{:([^{}]*)\}\s*$/.exec(lines[last]!.shown) ?? [];
  const verdict = classes ? judgeMarkup(classes) : undefined;
  if (!verdict) return;
  const nesting = (text: string): number => /^[\s>]*/.exec(text)![0].split(">").length;
  const isQuote = nesting(lines[last - 1]?.raw ?? "") > nesting(quotes);
  const belongs = (line?: Line): boolean =>
    line !== undefined &&
    (isQuote ? nesting(line.raw) > nesting(quotes) : Boolean(line.code) || !isBlank(line));
  let first = last;
  while (belongs(lines[first - 1]) && !lines[first - 1]!.hidden) first--;
  const end = first === last ? endOfRun(lines, last, belongs) : last;
  hide(lines, first, end, { verdict, reason: "Bloc étiqueté" });
}

function endOfRun(lines: Line[], first: number, belongs: (line: Line) => boolean): number {
  let last = first;
  while (last + 1 < lines.length && belongs(lines[last + 1]!)) last++;
  return last;
}
