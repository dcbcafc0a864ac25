import remarkParse from "remark-parse";
import { unified } from "unified";

const parser = unified().use(remarkParse);

/** The Markdown of each `##` section. It is parsed, because a line of a code block may look like a heading. */
export function corrigeSections(markdown: string): string[] {
  const { children } = parser.parse(markdown);
  const starts = children
    .filter((node) => node.type === "heading" && node.depth <= 2)
    .map((node) => node.position?.start.offset ?? 0);
  // A link may be defined in another section than the one that uses it.
  const definitions = children
    .filter((node) => node.type === "definition")
    .map(({ position }) => markdown.slice(position?.start.offset, position?.end.offset));
  return [0, ...starts]
    .map((start, index) => markdown.slice(start, starts[index]).trim())
    .filter(Boolean)
    .map((section) => [section, ...definitions].join("\n\n"));
}
