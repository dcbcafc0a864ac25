import type { Code, Nodes } from "mdast";
import remarkParse from "remark-parse";
import { unified } from "unified";
import type { Verdict } from "./vocabulary";

export interface Secret {
  verdict: Verdict;
  /** In French, for the instructor. */
  reason: string;
}

export interface Line {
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

// Only blocks matter here. HTML and indented code are off because, to CommonMark, they would
// swallow the Markdown that sheets nest in <details> and in indented admonitions.
const UNUSED = `htmlFlow codeIndented definition htmlText attention autolink codeText labelEnd
  labelStartImage labelStartLink characterEscape characterReference hardBreakEscape`.split(/\s+/);
const parser = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [{ disable: { null: UNUSED } }]);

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
  const lines = source.split("\n").map((raw): Line => ({ raw, shown: raw, depth: 0 }));
  const tree = parser.parse(source);
  const fences: Code[] = [];

  const visit = (node: Nodes): void => {
    const { first, last } = rangeOf(node);
    if (node.type === "code") fences.push(node);
    if (node.type === "heading" && last === first + 1) {
      lines[first]!.depth = node.depth;
      lines[last]!.underline = true;
    }
    if (node.type === "listItem" || node.type === "blockquote") {
      const container = { first, last };
      // An unindented line that merely follows an item was not meant to be in it.
      for (const line of lines.slice(first, last + 1)) {
        if (line === lines[first] || /^[\s>]/.test(line.raw)) line.container = container;
      }
    }
    if ("children" in node) node.children.forEach(visit);
  };
  visit(tree);

  for (const node of tree.children) {
    const { first } = rangeOf(node);
    lines[first]!.startsBlock = !lines[first - 1]?.raw.trim() && indentOf(lines[first]!.raw) < 4;
  }
  markFences(lines, fences);
  markHeadings(lines);
  return lines;
}

function rangeOf(node: Nodes): { first: number; last: number } {
  return { first: node.position!.start.line - 1, last: node.position!.end.line - 1 };
}

function markFences(lines: Line[], nodes: Code[]): void {
  const fences = nodes.map((node) => {
    const { first, last } = rangeOf(node);
    const [opening, ...body] = lines.slice(first, last + 1).map((line) => FENCE.exec(line.raw));
    const marker = opening?.[1] ?? "```";
    const closing = body.at(-1);
    return {
      first,
      last,
      isOpen: !closing?.[1]?.startsWith(marker) || Boolean(closing[2]),
      holdsAnOpening: body.some((fence) => fence?.[1] === marker && fence[2]),
      // MyST writes its admonitions as fences.
      holdsProse: /^\{(?:exercise|admonition|note|tab-\w+)\}/.test(node.lang ?? ""),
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
