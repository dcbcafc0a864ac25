import { indentOf, linesOf } from "./lines";

const ADMONITION = /^\s*(?:!!!|\?\?\?|===)[+!]?\s*[\w -]*(?:["'](.*)["']\s*)?$/;
const CONTAINER = /^\s*(?::{3,}|\/{3})\s*(?:\{.*\}|[\w-]+)?\s*[[|]?\s*(.*?)\]?$/;
const TEMPLATE_TAG =
  /\{\{[<%][^{}]*[>%]\}\}|\{%[^%]*%\}|^\s*\{:.*\}\s*$|\\(?:begin|end)\{(?:solution|corrig|correction|answer)\w*\}/g;
const LAYOUT_TAG =
  /<\/?(?:details|div|p|section|center|ul|ol|table|thead|tbody|tr|tabs|tabitem|solution|figure)\b[^<>]*>/gi;
const INLINE_TAG = /<\/?(?:span|font|a|u|small|mark|kbd|td|th|sub|sup|li|pre)\b[^<>]*>/gi;

/**
 * A sheet's Markdown in the dialect that Pupitre renders. The renderer drops raw HTML along with
 * the text inside it, and knows no admonition: this unwraps both, and keeps every word.
 */
export function readable(markdown: string): string {
  const hasComment = markdown.includes("<!--");
  /** The indentation of each admonition that the current line is in. */
  let openAt: number[] = [];
  const lines = linesOf(markdown);
  const margin = lines.some((line) => ADMONITION.test(line.raw)) ? indentOf(markdown) : 0;

  return lines
    .map(({ raw, code, underline }) => {
      const indent = indentOf(raw);
      if (raw.trim()) openAt = openAt.filter((outer) => indent > outer);
      const inset = openAt.length > 0 ? openAt.at(-1)! + 4 : margin;
      const text = inset > 0 ? " ".repeat(Math.max(0, indent - inset)) + raw.trimStart() : raw;
      if (code || underline) return text;

      const admonition = ADMONITION.exec(text);
      if (admonition) openAt.push(indent);
      const wrapper = admonition ?? CONTAINER.exec(text);
      if (wrapper) return wrapper[1] ? `\n**${wrapper[1].trim()}**\n` : "";
      return text
        .split(/(`+[^`]*`+)/)
        .map((piece, index) => (index % 2 === 1 ? piece : withoutHtml(piece, hasComment)))
        .join("");
    })
    .join("\n");
}

function withoutHtml(text: string, hasComment: boolean): string {
  return (
    (hasComment ? text.replace(/<!--\s*|\s*-->/g, " ") : text)
      .replace(/^\[(?:\/\/|comment|_\w*)\]:\s*(?:#|<>)?/, "")
      .replace(TEMPLATE_TAG, "")
      .replace(
        /<summary[^<>]*>(.{0,500}?)<\/summary>/gi,
        (_, title: string) => `\n**${title.replace(/<[^<>]*>|\*/g, "").trim()}**\n\n`,
      )
      .replace(
        /<h([1-6])[^<>]*>(.{0,500}?)<\/h\1>/gi,
        (_, depth: string, title: string) => `${"#".repeat(Number(depth))} ${title}`,
      )
      .replace(/<\/?(?:b|strong)>/gi, "**")
      .replace(/<\/?(?:i|em)>/gi, "*")
      .replace(/<\/?code>/gi, "`")
      .replace(/<sup>/gi, "^")
      .replace(/<br\s*\/?>|<\/t[dh]>/gi, " ")
      .replace(/<li\b[^<>]*>/gi, "- ")
      .replace(LAYOUT_TAG, "\n")
      .replace(INLINE_TAG, "")
      .replace(/(?<!\\)<(?=[a-z/!?])(?!https?:)/gi, "\\<")
      // The image's file did not come with the sheet, and pages load nothing from elsewhere.
      .replace(/!\[([^\][]*)\]\(/g, "[Image : $1](")
  );
}
