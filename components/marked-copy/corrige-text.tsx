import type { ReactNode } from "react";
import { Prose } from "@/components/ui/prose";

interface CorrigeTextProps {
  corrige: string;
  solution?: string;
  renderMarkdown: (markdown: string) => string;
}

/** As Markdown, whose HTML is cached: a whole class reads the same solution. */
function solutionSection(source: string): string {
  const longest = Math.max(2, ...(source.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `## Solution de référence\n\n${fence}typescript\n${source.trimEnd()}\n${fence}`;
}

export function CorrigeText({ corrige, solution, renderMarkdown }: CorrigeTextProps): ReactNode {
  return (
    <>
      <Prose html={renderMarkdown(corrige)} />
      {solution && <Prose html={renderMarkdown(solutionSection(solution))} className="mt-6" />}
    </>
  );
}
