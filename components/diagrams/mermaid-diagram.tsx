"use client";

import { createContext, type ReactNode, use, useEffect, useState } from "react";
import type { Drawing } from "./draw-mermaid";
import { requestDrawing } from "./request-drawing";

export type Picture = Extract<Drawing, { src: string }>;

/** Pictures by source, for a page that is saved as a file and runs no script. */
export const DrawnAhead = createContext(new Map<string, Picture>());

/** While the source is being typed and is faulty, the last good picture stays, dimmed. */
export function MermaidDiagram({ source, label }: { source: string; label: string }): ReactNode {
  const [picture, setPicture] = useState(use(DrawnAhead).get(source));
  const [fault, setFault] = useState<string>();

  useEffect(() => {
    const request = new AbortController();
    void requestDrawing(source, request.signal).then((drawing) => {
      if (!drawing || request.signal.aborted) return;
      setFault("fault" in drawing ? drawing.fault : undefined);
      if ("src" in drawing) setPicture(drawing);
    });
    return () => request.abort();
  }, [source]);

  if (!picture && !fault) return null;
  return (
    <div className="not-prose space-y-1.5">
      {picture && (
        <div className="rounded-lg border bg-white p-3 dark:border-black/15 dark:hue-rotate-180 dark:invert-90">
          <img
            {...picture}
            alt={label}
            className={`mx-auto h-auto max-w-full ${fault ? "opacity-40" : ""}`}
          />
        </div>
      )}
      {fault && <p className="text-sm text-warn">{fault}</p>}
    </div>
  );
}
