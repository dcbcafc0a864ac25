"use client";

import clsx from "clsx";
import { Clock, Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useSecondsLeft, useStudentStatus } from "@/components/live/student-status";
import { Badge } from "@/components/ui/notice";
import { formatCountdown, formatTime } from "@/domain/time";

const LAST_SECONDS = 5 * 60;

export function Countdown({ timeZone }: { timeZone: string }): ReactNode {
  const { phase, deadline } = useStudentStatus();
  const seconds = useSecondsLeft();
  if (phase === "waiting") return <Badge>En attente</Badge>;
  if (phase === "closed" || deadline === null || seconds === null)
    return <Badge>Temps écoulé</Badge>;

  const ending = seconds <= LAST_SECONDS;
  return (
    <p
      className={clsx(
        "flex items-center gap-1.5 rounded-md px-2 py-1 text-sm whitespace-nowrap",
        ending && "bg-warn-soft text-warn",
      )}
    >
      {phase === "paused" ? <Pause className="size-4" /> : <Clock className="size-4" />}
      <span role="timer" aria-label="Temps restant" className="font-semibold tabular-nums">
        {formatCountdown(seconds * 1000)}
      </span>
      <span className={clsx("text-[0.8125rem]", !ending && "text-muted")}>
        {phase === "paused" ? "en pause" : `fin à ${formatTime(deadline, timeZone)}`}
      </span>
      <span aria-live="polite" className="sr-only">
        {ending && "Il reste moins de cinq minutes."}
      </span>
    </p>
  );
}
