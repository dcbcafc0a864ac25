"use client";

import { type ReactNode, useMemo, useState } from "react";
import { type LiveStatus, StatusContext } from "@/components/live/student-status";
import type { ClassOutline } from "@/domain/class-view";
import { MINUTE_MS } from "@/domain/phases";
import { ClassBar } from "./class-bar";

const STAGES = {
  waiting: "Avant le démarrage",
  open: "Pendant la séance",
  paused: "Pendant une pause",
  closed: "Après la clôture",
  unlocked: "Corrigés déverrouillés",
  published: "Notes publiées",
};
type Stage = keyof typeof STAGES;

/** The clock stands still at the planned start. */
function statusAt(stage: Stage, outline: ClassOutline): LiveStatus {
  const debriefed = stage === "unlocked" || stage === "published";
  const duration = outline.durationMinutes * MINUTE_MS;
  return {
    sessionId: outline.sessionId,
    teamId: "",
    phase: debriefed ? "closed" : stage,
    now: outline.startsAt,
    opensAt: outline.startsAt,
    deadline: outline.startsAt + duration,
    remainingMs: () => duration,
    unlocked: debriefed ? outline.exercises.map(({ id }) => id) : [],
    barrier: debriefed ? null : "restitution_pending",
    gradesVisible: stage === "published",
  };
}

/** Shows a student's screens at a stage that the instructor picks, whatever the session's own. */
export function PreviewFrame({
  outline,
  children,
}: {
  outline: ClassOutline;
  children: ReactNode;
}): ReactNode {
  const [stage, setStage] = useState<Stage>("open");
  const status = useMemo(() => statusAt(stage, outline), [stage, outline]);
  return (
    <StatusContext value={status}>
      <ClassBar outline={outline} preview>
        <label className="flex items-center gap-2 text-[0.8125rem] text-muted">
          Moment simulé
          <select
            value={stage}
            onChange={({ target }) => setStage(target.value as Stage)}
            className="min-h-7 rounded-md border border-field bg-surface px-1.5 text-ink"
          >
            {Object.entries(STAGES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </ClassBar>
      {children}
    </StatusContext>
  );
}
