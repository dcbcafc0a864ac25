"use client";

import { type ReactNode, useEffect, useState } from "react";
import { isRunning } from "@/domain/phases";
import type { ClockView } from "@/domain/session-views";
import { formatCountdown, formatDateTime } from "@/domain/time";

function Ticking({ remainingMs, running }: { remainingMs: number; running: boolean }): ReactNode {
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    if (!running) return undefined;
    const start = performance.now();
    const timer = setInterval(() => setElapsedMs(performance.now() - start), 250);
    return () => clearInterval(timer);
  }, [running]);
  return formatCountdown(remainingMs - elapsedMs);
}

export function ClassClock({
  clock,
  className,
}: {
  clock: ClockView;
  className: string;
}): ReactNode {
  const { phase, deadline, now, timeZone } = clock;
  if (!isRunning(phase) || deadline === null) return null;
  return (
    <div>
      <p
        role="timer"
        aria-label="Temps restant"
        className={`font-semibold tabular-nums ${className}`}
      >
        <Ticking key={now} remainingMs={deadline - now} running={phase === "open"} />
      </p>
      <p className="text-muted">
        {phase === "paused" ? "Horloge en pause" : `Fin le ${formatDateTime(deadline, timeZone)}`}
      </p>
    </div>
  );
}
