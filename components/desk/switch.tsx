import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { KeyCap } from "./key-cap";

export const PRESSED =
  "aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-ink";

export function Switch({
  on,
  cap,
  onToggle,
  children,
}: {
  on: boolean;
  cap?: string;
  onToggle: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Button
      size="sm"
      aria-pressed={on}
      aria-keyshortcuts={cap}
      onClick={onToggle}
      className={PRESSED}
    >
      {children} {cap && <KeyCap>{cap}</KeyCap>}
    </Button>
  );
}
