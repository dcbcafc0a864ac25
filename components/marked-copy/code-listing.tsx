import clsx from "clsx";
import { diffLines } from "diff";
import { Fragment, type ReactNode } from "react";
import { linesOf } from "@/components/answers/code-lines";

/** Past this many changed lines a diff says nothing, and takes long to find. */
const MAX_CHANGED_LINES = 1500;

interface CodeListingProps {
  source: string;
  /** Shows the source as a diff from this text. */
  starter?: string;
  /** What to show under a line, numbered from 1. */
  under: (line: number) => ReactNode;
  /** Makes the line numbers buttons. */
  onLine?: (line: number) => void;
}

function changesFrom(
  starter: string | undefined,
  source: string,
): { added: Set<number>; removed: Map<number, string> } {
  const [added, removed] = [new Set<number>(), new Map<number, string>()];
  if (starter === undefined) return { added, removed };
  let line = 1;
  for (const change of diffLines(starter, source, {
    maxEditLength: MAX_CHANGED_LINES,
    ignoreNewlineAtEof: true,
  }) ?? []) {
    if (change.removed) removed.set(line, change.value);
    else
      for (const end = line + change.count; line < end; line++) if (change.added) added.add(line);
  }
  return { added, removed };
}

const ROW = "flex before:w-4 before:shrink-0 before:text-center";
const TEXT = "min-w-0 flex-1 pr-2 whitespace-pre-wrap wrap-anywhere";
const NUMBER = "w-9 self-start shrink-0 pr-2 text-right text-muted select-none";

export function CodeListing({ source, starter, under, onLine }: CodeListingProps): ReactNode {
  const { added, removed } = changesFrom(starter, source);
  const lines = linesOf(source);
  const removedBefore = (line: number): ReactNode =>
    removed.has(line) && (
      <del
        className={clsx(
          ROW,
          "bg-bad-soft text-muted no-underline before:mr-9 before:content-['−']",
        )}
      >
        <span className={TEXT}>{removed.get(line)}</span>
      </del>
    );
  return (
    <div className="rounded-lg border bg-surface py-2 font-mono text-[0.8125rem] leading-6 print:leading-snug">
      {lines.map((tokens, index) => {
        const line = index + 1;
        return (
          <Fragment key={line}>
            {removedBefore(line)}
            <div
              data-line={line}
              className={clsx(
                ROW,
                added.has(line) ? "bg-ok-soft before:content-['+']" : "before:content-['']",
              )}
            >
              {onLine ? (
                <button
                  type="button"
                  tabIndex={-1}
                  aria-label={`Annoter la ligne ${line}`}
                  onClick={() => onLine(line)}
                  className={clsx(NUMBER, "hover:text-accent hover:underline")}
                >
                  {line}
                </button>
              ) : (
                <span className={NUMBER}>{line}</span>
              )}
              <code className={TEXT}>
                {tokens.map(({ text, className }, at) =>
                  className ? (
                    <span key={at} className={className}>
                      {text}
                    </span>
                  ) : (
                    text
                  ),
                )}
              </code>
            </div>
            {under(line)}
          </Fragment>
        );
      })}
      {removedBefore(lines.length + 1)}
    </div>
  );
}
