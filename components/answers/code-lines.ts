import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";

const highlighter = createLowlight({ typescript });

type SyntaxNode = ReturnType<typeof highlighter.highlight>["children"][number];

export interface Token {
  text: string;
  className?: string;
}

function tokensOf(nodes: SyntaxNode[], className?: string): Token[] {
  return nodes.flatMap((node) => {
    if (node.type === "text") return { text: node.value, className };
    if (node.type !== "element") return [];
    return tokensOf(node.children, [node.properties.className].flat().join(" "));
  });
}

/** Each line keeps its line break, so that the text on screen is the source, offset for offset. */
export function linesOf(source: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const { text, className } of tokensOf(
    highlighter.highlight("typescript", source).children,
  )) {
    for (const piece of text.split(/(?<=\n)/)) {
      lines.at(-1)?.push({ text: piece, className });
      if (piece.endsWith("\n")) lines.push([]);
    }
  }
  return lines.filter((line) => line.length > 0);
}
