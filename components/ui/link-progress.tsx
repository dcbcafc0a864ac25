"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** A bar across the top while the page that this link leads to is loading. A quick one never shows it. */
export function LinkProgress(): ReactNode {
  if (!useLinkStatus().pending) return null;
  return (
    <span
      aria-hidden
      className="fixed top-0 left-0 z-50 h-0.5 w-11/12 bg-accent transition-[width] delay-150 duration-[4s] ease-out starting:w-0"
    />
  );
}
