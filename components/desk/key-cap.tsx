import type { ReactNode } from "react";

/** A reminder beside a control, left out of its accessible name. */
export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="hidden min-w-5 shrink-0 rounded border border-current/35 px-1 text-center font-sans text-xs leading-[1.125rem] font-normal sm:inline-block"
    >
      {children}
    </kbd>
  );
}
