import type { ReactNode } from "react";

/** Decoration: the figure is always written beside it. */
export function Bar({ share, bad }: { share: number; bad?: boolean }): ReactNode {
  return (
    <span aria-hidden className="block h-2 overflow-hidden rounded-full bg-line">
      <span
        className={`block h-full ${bad ? "bg-bad" : "bg-accent"}`}
        style={{ width: `${share * 100}%` }}
      />
    </span>
  );
}
