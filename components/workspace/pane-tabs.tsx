import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useId } from "react";

export interface Pane {
  id: string;
  label: string;
  content: ReactNode;
  alwaysPrinted?: boolean;
  /** Its tab stands out. */
  isNews?: boolean;
}

interface PaneTabsProps {
  label: string;
  panes: Pane[];
  /** The first pane stands in for one that is gone. */
  selected: string;
  onSelect: (id: string) => void;
  /** Controls at the end of the row of tabs. */
  children?: ReactNode;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Brings forward the pane that holds an element, if it is in one. */
export function selectPaneOf(element: Element): void {
  const tabId = element.closest("[role=tabpanel]")?.getAttribute("aria-labelledby");
  if (tabId) document.getElementById(tabId)?.click();
}

/** Hidden panes stay mounted, and so keep their state. */
export function PaneTabs({ label, panes, selected, onSelect, children }: PaneTabsProps): ReactNode {
  const prefix = useId();
  const current = Math.max(
    0,
    panes.findIndex(({ id }) => id === selected),
  );

  function move({ key }: KeyboardEvent): void {
    const step = STEPS[key];
    const next = step && panes.at((current + step) % panes.length);
    if (!next) return;
    onSelect(next.id);
    document.getElementById(`${prefix}tab-${next.id}`)?.focus();
  }

  return (
    <>
      <div className="flex min-h-12 shrink-0 flex-wrap items-center justify-between gap-x-2 gap-y-1 border-b bg-surface px-2.5 py-1.5 print:hidden">
        <div role="tablist" aria-label={label} className="flex flex-wrap gap-0.5">
          {panes.map(({ id, label, isNews }, index) => (
            <button
              key={id}
              type="button"
              role="tab"
              id={`${prefix}tab-${id}`}
              aria-controls={`${prefix}pane-${id}`}
              aria-selected={index === current}
              tabIndex={index === current ? 0 : -1}
              onClick={() => onSelect(id)}
              onKeyDown={move}
              className={clsx(
                "min-h-7 rounded-md px-2.5 text-[0.8125rem] font-medium hover:text-ink aria-selected:bg-sunken aria-selected:text-ink",
                isNews ? "bg-accent-soft text-accent" : "text-muted",
              )}
            >
              {label}
            </button>
          ))}
        </div>
        <div className="flex items-center gap-1">{children}</div>
      </div>
      {panes.map(({ id, content, alwaysPrinted }, index) => (
        <div
          key={id}
          role="tabpanel"
          id={`${prefix}pane-${id}`}
          aria-labelledby={`${prefix}tab-${id}`}

          tabIndex={0}
          className={clsx(
            "relative min-h-0 flex-auto -outline-offset-2 split:overflow-y-auto",
            index !== current && "hidden",
            alwaysPrinted && "print:block",
          )}
        >
          {content}
        </div>
      ))}
    </>
  );
}
