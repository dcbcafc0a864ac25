import type { Pushes } from "@/domain/live/protocol";
import { GRACE_MS } from "@/domain/phases";
import type { StudentStatus } from "@/domain/student-status";
import { db } from "../db/client";
import { repeat, type Repeating } from "../repeat";
import { studentStatuses } from "../sessions/student-status";
import { callers, dismiss } from "./caller";
import { channel, rooms } from "./channel";

const TICK_MS = 200;
/** Word of a change can be lost between replicas, and the command line sends none. */
const RECHECK_MS = 10_000;

export function fingerprint(status: StudentStatus): string {
  return JSON.stringify({ ...status, now: 0 });
}

/** Keeps each student's status up to date: after a change, and when the clock alone brings one. */
export function followSessions(): Pick<Repeating, "stop"> & { changed: (id: string) => void } {
  const due = new Map<string, { at: number; isNews: boolean }>();
  const loop = repeat("session follow-up", TICK_MS, async () => {
    const attended = new Set([...callers].flatMap(({ seats }) => [...seats.keys()]));
    for (const sessionId of due.keys()) if (!attended.has(sessionId)) due.delete(sessionId);
    for (const sessionId of attended) {
      const { at = 0, isNews = false } = due.get(sessionId) ?? {};
      if (at > Date.now()) continue;
      const next = { at: Date.now() + RECHECK_MS, isNews: false };
      due.set(sessionId, next);
      if (isNews) tellStaff(sessionId);
      const turningPoint = await review(sessionId);
      if (turningPoint < next.at) Object.assign(next, { at: turningPoint, isNews: true });
    }
  });
  return {
    stop: loop.stop,
    changed(sessionId) {
      due.set(sessionId, { at: 0, isNews: true });
      loop.nudge();
    },
  };
}

function tellStaff(sessionId: string): void {
  const news: Pushes["session:changed"] = { sessionId };
  channel.io?.local.to(rooms.staff(sessionId)).emit("session:changed", news);
}

/** Dismisses whoever lost their place, and tells the others what changed. Returns the clock's next turning point. */
async function review(sessionId: string): Promise<number> {
  // Listed first: a seat taken meanwhile may be newer than what is read below.
  const seated = [...callers].flatMap((caller) => {
    const seat = caller.seats.get(sessionId);
    return seat ? [{ caller, seat }] : [];
  });
  const now = Date.now();
  const session = await db().classSession.findUnique({
    where: { id: sessionId },
    include: { instructors: true },
  });
  const statuses = session ? await studentStatuses(session) : new Map<string, StudentStatus>();
  for (const { caller, seat } of seated) {
    const { id, role } = caller.actor;
    const status = statuses.get(id);
    const belongs =
      role === "student"
        ? status?.teamId === seat.teamId
        : role === "admin" || session?.instructors.some(({ userId }) => userId === id);
    if (!belongs) dismiss(caller);
    else if (status && seat.told && seat.told !== fingerprint(status)) {
      seat.told = fingerprint(status);
      const news: Pushes["session:status"] = { sessionId, status };
      caller.socket.emit("session:status", news);
    }
  }
  const times = [
    session?.opensAt,
    session?.endsAt,
    ...[...statuses.values()].flatMap(({ deadline }) =>
      deadline === null ? [] : [deadline, deadline + GRACE_MS],
    ),
  ];
  return times
    .map(Number)
    .reduce((next, time) => (time > now ? Math.min(next, time) : next), Infinity);
}
