import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { KeyCap } from "./key-cap";

interface TickRowProps {
  label: string;
  /** « +1,5 » or « max 9 » */
  worth: string;
  penalty: boolean;
  ticked: boolean;
  proposed?: boolean;
  /** Its rank among those that the digit keys reach now. */
  rank?: number;
  onTick: (ticked: boolean) => void;
}

export function TickRow({
  label,
  worth,
  penalty,
  ticked,
  proposed,
  rank,
  onTick,
}: TickRowProps): ReactNode {
  const digit = rank !== undefined && rank < 10 ? String((rank + 1) % 10) : undefined;
  return (
    <label
      className={clsx(
        "flex cursor-pointer items-start gap-2 rounded-md px-2 py-1.5 text-sm leading-snug",
        ticked ? (penalty ? "bg-bad-soft" : "bg-accent-soft") : "hover:bg-sunken",
      )}
    >
      <span className="hidden w-5 shrink-0 text-muted sm:flex">
        {digit && <KeyCap>{digit}</KeyCap>}
      </span>
      <input
        type="checkbox"
        checked={ticked}
        aria-keyshortcuts={digit}
        onChange={(event) => onTick(event.target.checked)}
        className="mt-0.5 size-4 shrink-0"
      />
      <span className="min-w-0 flex-1 wrap-anywhere">
        {label} {proposed && !ticked && <Badge tone="warn">Proposé</Badge>}
      </span>
      <span className={clsx("font-medium whitespace-nowrap tabular-nums", penalty && "text-bad")}>
        {worth}
      </span>
    </label>
  );
}
