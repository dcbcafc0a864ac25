"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

/** Renders its content only while open: a report holds dozens of timelines. */
export function Disclosure({
  summary,
  startsOpen = false,
  children,
}: {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="min-w-0"
    >
      <summary className="flex min-h-7 list-none items-start gap-1.5 rounded py-1 hover:bg-sunken [&::-webkit-details-marker]:hidden">
        <ChevronRight
          aria-hidden
          className={`mt-0.5 size-4 shrink-0 text-muted ${open ? "rotate-90" : ""}`}
        />
        {summary}
      </summary>
      {open && <div className="grid grid-cols-1 gap-2 pt-1 pb-3">{children}</div>}
    </details>
  );
}
