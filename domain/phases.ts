export const MINUTE_MS = 60_000;
/** Edits arriving this soon after the deadline were on their way: a keystroke takes time to travel. */
export const GRACE_MS = 1000;

/** Phases are never stored: they follow from these times, so a restart cannot miss one. */
export interface SessionClock {
  opensAt: Date | null;
  endsAt: Date | null;
  pausedAt: Date | null;
}

export interface SessionTimes extends SessionClock {
  restitutionHeldAt: Date | null;
  gradesPublishedAt: Date | null;
}

export interface Allowance {
  extraMinutes: number;
  personalEndsAt: Date | null;
}

export type WorkPhase = "waiting" | "open" | "paused" | "closed";
export type Phase = WorkPhase | "debriefed" | "published";

export const PHASE_LABELS: Record<Phase, string> = {
  waiting: "En attente",
  open: "En cours",
  paused: "En pause",
  closed: "Close",
  debriefed: "Restitution tenue",
  published: "Notes publiées",
};

/**
 * A team works until the latest of its members' deadlines; with no member, this is the class's own.
 * It is null until the clock is set, and slides forward while the clock is paused.
 */
export function teamDeadline(clock: SessionClock, members: Allowance[], now: Date): Date | null {
  if (!clock.endsAt) return null;
  const pausedMs = clock.pausedAt ? Math.max(0, +now - +clock.pausedAt) : 0;
  const classEnd = +clock.endsAt + pausedMs;
  const ends = members.map(({ extraMinutes, personalEndsAt }) =>
    Math.max(classEnd + extraMinutes * MINUTE_MS, personalEndsAt?.getTime() ?? 0),
  );
  return new Date(Math.max(classEnd, ...ends));
}

/** A team may still write while the clock is paused. */
export function teamPhase(clock: SessionClock, members: Allowance[], now: Date): WorkPhase {
  const deadline = teamDeadline(clock, members, now);
  if (!clock.opensAt || !deadline || now < clock.opensAt) return "waiting";
  if (now >= deadline) return "closed";
  return clock.pausedAt ? "paused" : "open";
}

export function phaseOf(session: SessionTimes, now: Date): Phase {
  if (session.gradesPublishedAt) return "published";
  if (session.restitutionHeldAt) return "debriefed";
  return teamPhase(session, [], now);
}

export function isRunning(phase: Phase): boolean {
  return phase === "open" || phase === "paused";
}

/** The class code works until the session closes. */
export function acceptsJoiners(
  session: SessionTimes & { archivedAt: Date | null },
  now: Date,
): boolean {
  const phase = phaseOf(session, now);
  return !session.archivedAt && (phase === "waiting" || isRunning(phase));
}
