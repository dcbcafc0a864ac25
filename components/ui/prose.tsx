import clsx from "clsx";
import type { ReactNode } from "react";

/** `html` must come from `renderMarkdown`, which sanitises it on the server. */
export function Prose({ html, className }: { html: string; className?: string }): ReactNode {
  return (
    <div
      className={clsx("prose max-w-none", className)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
