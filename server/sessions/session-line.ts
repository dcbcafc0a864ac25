import { phaseOf } from "@/domain/phases";
import type { SessionLine } from "@/domain/session-views";
import type { ClassSession } from "../db/client";
import { publicModuleOf } from "./snapshot";

export async function sessionLine(session: ClassSession, now: Date): Promise<SessionLine> {
  const { id, title, durationMinutes, timeZone } = session;
  return {
    id,
    title,
    durationMinutes,
    timeZone,
    moduleTitle: (await publicModuleOf(session)).title,
    phase: phaseOf(session, now),
    startsAt: session.opensAt ?? session.startsAt,
    archived: session.archivedAt !== null,
  };
}
