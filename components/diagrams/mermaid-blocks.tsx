"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { requestDrawing } from "./request-drawing";

async function illustrate(block: Element, signal: AbortSignal): Promise<void> {
  const drawing = await requestDrawing(block.textContent, signal);
  if (!drawing || "fault" in drawing || signal.aborted) return;
  const image = Object.assign(new Image(), drawing, {
    alt: `Schéma\u00a0: ${block.textContent}`,
    className:
      "mx-auto h-auto max-w-full rounded-lg bg-white p-3 dark:hue-rotate-180 dark:invert-90",
  });
  block.replaceWith(image);
}

/** Turns the Mermaid blocks of the element just before it into pictures. Until then they read as text. */
export function MermaidBlocks(): ReactNode {
  const marker = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const request = new AbortController();
    const prose = marker.current?.previousElementSibling;
    for (const block of prose?.querySelectorAll("pre:has(> .language-mermaid)") ?? []) {
      void illustrate(block, request.signal);
    }
    return () => request.abort();
  }, []);
  return <span ref={marker} hidden />;
}
