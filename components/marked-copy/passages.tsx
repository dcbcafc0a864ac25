"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import type { Anchor } from "@/domain/grading/marks";

const HIGHLIGHT = "annotated";

function textElements(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>("[data-answer-key]")];
}

/** The keys of the answer's texts that are on screen. */
export function shownKeys(root: ParentNode): string[] {
  return textElements(root).flatMap(({ dataset }) => dataset.answerKey ?? []);
}

/** The selection, cut down to the first of the answer's texts that it touches. */
export function selectedPassage(root: ParentNode): Anchor | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const selected = selection.getRangeAt(0);
  for (const element of textElements(root).filter((each) => selected.intersectsNode(each))) {
    const text = element.textContent;
    const offsetOf = (node: Node, offset: number, outside: number): number => {
      if (!element.contains(node)) return outside;
      const before = new Range();
      before.setStart(element, 0);
      before.setEnd(node, offset);
      return before.toString().length;
    };
    const from = offsetOf(selected.startContainer, selected.startOffset, 0);
    const quote = text
      .slice(from, offsetOf(selected.endContainer, selected.endOffset, text.length))
      .trim();
    if (quote)
      return {
        key: element.dataset.answerKey ?? "",
        start: text.indexOf(quote, from),
        quote: quote.slice(0, MAX_COMMENT_LENGTH),
      };
  }
  return null;
}

function rangeOf(root: ParentNode, { key, start, quote }: Anchor): Range | null {
  const text = textElements(root).find(({ dataset }) => dataset.answerKey === key)?.firstChild;
  if (!(text instanceof Text) || !text.data.startsWith(quote, start)) return null;
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, start + quote.length);
  return range;
}

/** Tints the annotated passages of the answer inside it, without touching its markup. */
export function Passages({
  anchors,
  children,
}: {
  anchors: Anchor[];
  children: ReactNode;
}): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = root.current;
    if (!element || !("highlights" in CSS)) return undefined;
    const highlight = CSS.highlights.get(HIGHLIGHT) ?? new Highlight();
    CSS.highlights.set(HIGHLIGHT, highlight);
    const ranges = anchors.flatMap((anchor) => rangeOf(element, anchor) ?? []);
    for (const range of ranges) highlight.add(range);
    return () => {
      for (const range of ranges) highlight.delete(range);
    };
  });
  return (
    <div ref={root}>
      <style href={HIGHLIGHT} precedence="default">
        {`::highlight(${HIGHLIGHT}) { background: var(--color-warn-soft); text-decoration: underline var(--color-warn) 2px }`}
      </style>
      {children}
    </div>
  );
}
