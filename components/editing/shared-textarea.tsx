import clsx from "clsx";
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import { Notice } from "@/components/ui/notice";
import { DRAFT_TOO_LARGE } from "@/domain/drafts/limits";
import { bindTextarea } from "./bind-textarea";
import { indexOfCaret } from "./caret";
import { usePartners } from "./use-partners";

interface SharedTextareaProps extends Omit<ComponentProps<"textarea">, "className" | "ref"> {
  text: Y.Text;
  awareness: Awareness;
  /** For drawings and code: fixed width, and lines that never wrap. */
  monospace?: boolean;
}

/** A textarea that grows with its text, and that a whole team types in at once. */
export function SharedTextarea({
  text,
  awareness,
  monospace,
  rows = 2,
  ...props
}: SharedTextareaProps): ReactNode {
  const textarea = useRef<HTMLTextAreaElement>(null);
  const [refused, setRefused] = useState(false);
  const [scrollLeft, setScrollLeft] = useState(0);
  const partners = usePartners(awareness);

  useLayoutEffect(() => {
    if (!textarea.current) return undefined;
    return bindTextarea(textarea.current, { text, awareness, onEdit: setRefused });
  }, [text, awareness]);

  // Below 16 px, a phone zooms in on the field.
  const metrics = clsx(
    "border px-2.5 py-1.5 text-base",
    monospace
      ? "font-mono leading-snug whitespace-pre sm:text-[0.8125rem] print:whitespace-pre-wrap"
      : "leading-normal wrap-break-word whitespace-pre-wrap sm:text-sm",
  );
  return (
    <div className="min-w-0">
      <div className="relative">
        <textarea
          ref={textarea}
          rows={rows}
          style={{ minHeight: `calc(${rows}lh + 0.875rem)` }}
          spellCheck={!monospace}
          autoCapitalize={monospace ? "off" : undefined}
          autoComplete="off"
          onScroll={(event) => setScrollLeft(event.currentTarget.scrollLeft)}
          className={clsx(
            metrics,
            "block field-sizing-content w-full resize-none scroll-my-24 rounded-md border-field bg-surface -outline-offset-1 placeholder:text-muted read-only:border-line read-only:bg-page",
          )}
          {...props}
        />
        {partners.map(({ clientId, name, caret }) => {
          const index = caret && indexOfCaret(text, caret);
          if (index === undefined) return null;
          const value = text.toJSON();
          // An invisible copy of the text wraps as the textarea's does, and carries the caret.
          return (
            <div
              key={clientId}
              aria-hidden
              style={{ textIndent: `${-scrollLeft}px each-line` }}
              className={clsx(
                metrics,
                "pointer-events-none absolute inset-0 overflow-x-clip border-transparent print:hidden",
              )}
            >
              <span className="invisible">{value.slice(0, index)}</span>
              <span key={index} className="partner-caret" data-name={name} />
              <span className="invisible">{value.slice(index)}</span>
            </div>
          );
        })}
      </div>
      {refused && (
        <Notice tone="bad" className="mt-1.5">
          {DRAFT_TOO_LARGE}
        </Notice>
      )}
    </div>
  );
}
