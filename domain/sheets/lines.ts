import MarkdownIt, { type Token } from "markdown-it";
import type { Verdict } from "./vocabulary";

export interface Secret {
  verdict: Verdict;
  /** In French, for the instructor. */
  reason: string;
}

export interface Line {
  readonly index: number;
  /** As in the file. */
  readonly raw: string;
  /** What is left for students once an answer has been cut out of the line. */
  shown: string;
  /** The whole line is kept from students. */
  hidden?: Secret;
  /** Why `shown` differs from `raw`. */
  cut?: Secret;
  /** `unsure` is for a fence that may be missing its end, and so may have swallowed prose. */
  code?: "sure" | "unsure";
  /** On a fence's first line, the index of its last. */
  fenceEnd?: number;
  /** A heading's level, or 0. */
  depth: number;
  /** The line became the title of the sheet or of an exercise. */
  isTitle?: boolean;
  /** The `===` or `---` under a heading. */
  underline?: boolean;
  /** The sheet can be split above this line without breaking a list, a table or a fence. */
  startsBlock?: boolean;
  /** The innermost list item or quote, as line indexes. */
  container?: { first: number; last: number };
}

// Only blocks matter here, and markdown-it finds them in linear time where remark does not. HTML
// is left as text and indentation is looked into, since sheets nest Markdown in both.
const parser = new MarkdownIt({ html: false }).disable(["inline", "reference", "table"]);
parser.block.ruler.at("code", (state, first, end) => {
  const outer = state.blkIndent;
  if (state.sCount[first]! - outer < 4) return false;
  state.blkIndent = state.sCount[first]!;
  parser.block.tokenize(state, first, end);
  state.blkIndent = outer;
  return true;
});
/** Left in, these lines would start a paragraph, and hide from the parser a fence indented under them. */
const WRAPPER_LINE = /^[ \t]*(?:!!!|\?\?\?|===[ +!]+["']|<).*/gm;

export const FENCE = /^[\s>]*(?:[-*+] +|\d+[.)] +)?(`{3,}|~{3,})\s*(.*)/;
const HEADING = /^[\s>]*(?:(#{1,6})\s|(#{2,6})[^#\s]|<h([1-6])\b)/i;

export const isBlank = (line: Line): boolean => /^[\s>]*$/.test(line.shown);
export const indentOf = (text: string): number =>
  /^[ \t]*/.exec(text)?.[0].replaceAll("\t", "    ").length ?? 0;

export function hide(lines: Line[], first: number, last: number, secret: Secret): void {
  for (const [offset, line] of lines.slice(first, last + 1).entries()) {
    line.hidden ??= secret;
    if (offset > 0) line.startsBlock = false;
  }
}

export function cut(line: Line, shown: string, secret: Secret): void {
  if (shown === line.shown) return;
  line.shown = shown;
  if (line.cut?.verdict !== "doubtful") line.cut = secret;
}

/** The file's lines, each with what the Markdown syntax tree says of it. */
export function linesOf(source: string): Line[] {
  const lines = source
    .split("\n")
    .map((raw, index): Line => ({ index, raw, shown: raw, depth: 0 }));
  const tokens = parser.parse(source.replace(WRAPPER_LINE, ""), {}).filter((token) => token.map);

  for (const token of tokens) {
    const { first, last } = rangeOf(token);
    if (token.level === 0) lines[first]!.startsBlock = startsAfresh(lines, first);
    if (token.type === "heading_open" && last === first + 1) {
      lines[first]!.depth = Number(token.tag.slice(1));
      lines[last]!.underline = true;
    }
    if (token.type === "list_item_open" || token.type === "blockquote_open") {
      const container = { first, last };
      // An unindented line that merely follows an item was not meant to be in it.
      for (const line of lines.slice(first, last + 1)) {
        if (line.index === first || /^[\s>]/.test(line.raw)) line.container = container;
      }
    }
  }
  markFences(
    lines,
    tokens.filter((token) => token.type === "fence"),
  );
  markHeadings(lines);
  return lines;
}

function startsAfresh(lines: Line[], index: number): boolean {
  return !lines[index - 1]?.raw.trim() && indentOf(lines[index]!.raw) < 4;
}

function rangeOf({ map }: Token): { first: number; last: number } {
  return { first: map![0], last: map![1] - 1 };
}

function markFences(lines: Line[], tokens: Token[]): void {
  const fences = tokens.map((token) => {
    const { first, last } = rangeOf(token);
    const [opening, ...body] = lines.slice(first, last + 1).map((line) => FENCE.exec(line.raw));
    const marker = opening?.[1] ?? "```";
    const closing = body.at(-1);
    return {
      first,
      last,
      isOpen: !closing?.[1]?.startsWith(marker) || Boolean(closing[2]),
      holdsAnOpening: body.some((fence) => fence?.[1] === marker && fence[2]),
      // MyST writes its admonitions as fences.
      holdsProse: /^\{(?:exercise(?:-start)?|admonition|note|tab-\w+)\}/.test(token.info),
    };
  });
  // One forgotten end pairs every later fence with the wrong partner, and leaves the last open.
  const areShifted = fences.some((fence) => fence.isOpen && fence.last >= lines.length - 2);
  for (const { first, last, isOpen, holdsAnOpening, holdsProse } of fences) {
    const code = areShifted || isOpen || holdsAnOpening || holdsProse ? "unsure" : "sure";
    for (const line of lines.slice(first, last + 1)) line.code = code;
    lines[first]!.fenceEnd = last;
  }
}

function markHeadings(lines: Line[]): void {
  let isInWrapper = false;
  for (const line of lines) {
    if (line.code === "sure" || !line.raw.trim()) continue;
    const isIndented = indentOf(line.raw) >= 4;
    if (!isIndented) isInWrapper = /^\s*(?:!!!|\?\?\?|===|:::|<|\{)/.test(line.raw);
    const [, spaced, glued, html] = HEADING.exec(line.raw) ?? [];
    const depth = (spaced ?? glued)?.length ?? Number(html ?? line.depth);
    const isIndentedCode = isIndented && !isInWrapper && !line.container;
    const isCodeComment = line.code && depth === 1;
    line.depth = isIndentedCode || isCodeComment ? 0 : depth;
  }
}
