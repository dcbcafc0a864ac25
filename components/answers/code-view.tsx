import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import type { ReactNode } from "react";
import { CODE_KEY } from "@/domain/answers/answer";

const highlighter = createLowlight({ typescript });

type SyntaxNode = ReturnType<typeof highlighter.highlight>["children"][number];

interface Token {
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
function linesOf(source: string): Token[][] {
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

/** TypeScript to read, with line numbers. Long lines wrap, so that it prints whole. */
export function CodeView({ source }: { source: string }): ReactNode {
  return (
    <pre
      data-answer-key={CODE_KEY}
      className="rounded-lg border border-line bg-surface py-3 pr-3 font-mono text-[0.8125rem] leading-relaxed wrap-anywhere whitespace-pre-wrap [counter-reset:line]"
    >
      {linesOf(source).map((line, number) => (
        <span
          key={number}
          className="relative block pl-13 [counter-increment:line] before:absolute before:left-0 before:w-9 before:text-right before:text-muted before:content-[counter(line)]"
        >
          {line.map(({ text, className }, index) => (
            <span key={index} className={className}>
              {text}
            </span>
          ))}
        </span>
      ))}
    </pre>
  );
}
