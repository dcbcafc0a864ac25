import clsx from "clsx";
import type { ReactNode } from "react";
import { MermaidBlocks } from "../diagrams/mermaid-blocks";

/** `html` must come from `renderMarkdown`, which sanitises it on the server. */
export function Prose({ html, className }: { html: string; className?: string }): ReactNode {
  return (
    <>
      <div
        className={clsx("prose max-w-none", className)}
        dangerouslySetInnerHTML={{ __html: html }}
      />
      {html.includes("language-mermaid") && <MermaidBlocks key={html} />}
    </>
  );
}
