import { phaseOf, teamDeadline } from "@/domain/phases";
import type { ClockView } from "@/domain/session-views";
import type { ClassSession } from "../db/client";

export function clockViewOf(session: ClassSession, now: Date): ClockView {
  return {
    phase: phaseOf(session, now),
    now: +now,
    opensAt: session.opensAt?.getTime() ?? null,
    deadline: teamDeadline(session, [], now)?.getTime() ?? null,
    timeZone: session.timeZone,
  };
}
