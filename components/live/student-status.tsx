"use client";

import { createContext, type ReactNode, use, useEffect, useMemo, useState } from "react";
import type { StudentStatus } from "@/domain/student-status";
import { useLive } from "./live-provider";

export interface LiveStatus extends StudentStatus {
  sessionId: string;
  /** Milliseconds left on the server's clock; null with no deadline. Call it in effects, not in renders. */
  remainingMs: () => number | null;
}

const TICK_MS = 100;
const CLOCK_JUMP_MS = 500;
export const StatusContext = createContext<LiveStatus | null>(null);

export function StudentStatusProvider({
  sessionId,
  initial,
  children,
}: {
  sessionId: string;
  initial: StudentStatus;
  children: ReactNode;
}): ReactNode {
  const live = useLive();
  const [{ status, clockOffset }, setKnown] = useState(() => stamped(initial));

  useEffect(() => {
    const following = live?.keepAsking("session:follow", { sessionId }, (reply) => {
      if (reply.ok) setKnown(stamped(reply.data));
    });
    const unsubscribe = live?.on("session:status", (push) => {
      if (push.sessionId === sessionId) setKnown(stamped(push.status));
    });
    const clockWatch = onClockJump(() => following?.again());
    return () => {
      clearInterval(clockWatch);
      following?.stop();
      unsubscribe?.();
    };
  }, [live, sessionId]);

  const value = useMemo(() => {
    const remainingMs = (): number | null => {
      if (status.deadline === null) return null;
      if (status.phase === "closed") return 0;
      const now = status.phase === "open" ? Date.now() + clockOffset : status.now;
      return Math.max(0, status.deadline - now);
    };
    return { ...status, sessionId, remainingMs };
  }, [status, clockOffset, sessionId]);

  // The deadline also passes offline. One long timeout would run late after the laptop has slept.
  useEffect(() => {
    if (value.phase !== "open") return;
    const timer = setInterval(() => {
      if (value.remainingMs() !== 0) return;
      // A newer status may have come since this timer was set.
      setKnown((known) =>
        known.status === status ? { ...known, status: { ...status, phase: "closed" } } : known,
      );
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [value, status]);

  return <StatusContext value={value}>{children}</StatusContext>;
}

export function useStudentStatus(): LiveStatus {
  const status = use(StatusContext);
  if (!status) throw new Error("A student's screen needs a StudentStatusProvider.");
  return status;
}

/** Renders its caller again each second. */
export function useSecondsLeft(): number | null {
  const { remainingMs, deadline, now } = useStudentStatus();
  const [seconds, setSeconds] = useState(toSeconds(deadline && Math.max(0, deadline - now)));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(toSeconds(remainingMs())), TICK_MS);
    return () => clearInterval(timer);
  }, [remainingMs]);
  return seconds;
}

/** The computer's clock was set, or it slept: its offset from the server's must be taken again. */
function onClockJump(listener: () => void): ReturnType<typeof setInterval> {
  let drift = Date.now() - performance.now();
  return setInterval(() => {
    const before = drift;
    drift = Date.now() - performance.now();
    if (Math.abs(drift - before) > CLOCK_JUMP_MS) listener();
  }, TICK_MS);
}

function toSeconds(ms: number | null): number | null {
  return ms === null ? null : Math.ceil(ms / 1000);
}

function stamped(status: StudentStatus): { status: StudentStatus; clockOffset: number } {
  return { status, clockOffset: status.now - Date.now() };
}
