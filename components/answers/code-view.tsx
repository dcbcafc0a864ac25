import type { ReactNode } from "react";
import { CODE_KEY } from "@/domain/answers/answer";
import { linesOf } from "./code-lines";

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
