import jsTokens, { type Token as SourceToken } from "js-tokens";

export interface Token {
  text: string;
  className?: string;
}

const KEYWORDS = new Set(
  `abstract any as async await bigint boolean break case catch class const continue declare default
  delete do else enum export extends false finally for from function if implements import in
  instanceof interface keyof let never new null number of private protected public readonly return
  satisfies static string super switch this throw true try type typeof undefined unknown var void
  while yield`.split(/\s+/),
);

/** Named as highlight.js does in statements, so that one set of colours serves both. */
const CLASSES: Partial<Record<SourceToken["type"], string>> = {
  StringLiteral: "hljs-string",
  NoSubstitutionTemplate: "hljs-string",
  TemplateHead: "hljs-string",
  TemplateMiddle: "hljs-string",
  TemplateTail: "hljs-string",
  RegularExpressionLiteral: "hljs-regexp",
  NumericLiteral: "hljs-number",
  MultiLineComment: "hljs-comment",
  SingleLineComment: "hljs-comment",
};

/** Not by highlight.js, which would take half of the time of exporting a class's copies. */
function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let previous = "";
  for (const { type, value } of jsTokens(source)) {
    const last = tokens.at(-1);
    const isKeyword = KEYWORDS.has(value) && previous !== "." && previous !== "?.";
    previous = value;
    const className = isKeyword ? "hljs-keyword" : CLASSES[type];
    if (last && last.className === className) last.text += value;
    else tokens.push({ text: value, className });
  }
  return tokens;
}

/** Each line keeps its line break, so that the text on screen is the source, offset for offset. */
export function linesOf(source: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const { text, className } of tokensOf(source)) {
    for (const piece of text.split(/(?<=\n)/)) {
      lines.at(-1)?.push({ text: piece, className });
      if (piece.endsWith("\n")) lines.push([]);
    }
  }
  return lines.filter((line) => line.length > 0);
}
