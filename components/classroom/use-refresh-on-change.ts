import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { useLive } from "@/components/live/live-provider";
import { useSupervision } from "@/components/live/use-supervision";

/** A lecture hall that pairs up changes the session many times a second. */
const AT_MOST_EVERY_MS = 800;

/** Gives what loads the page again: at once, or when `gapMs` has passed since the last time. */
export function useRefresh(gapMs: number): () => void {
  const router = useRouter();
  const live = useLive();
  const dueAt = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  return () => {
    const now = Date.now();
    if (dueAt.current > now) return;
    dueAt.current = Math.max(now, dueAt.current + gapMs);
    // A refresh that fails makes Next leave the page.
    timer.current = setTimeout(() => live?.online && router.refresh(), dueAt.current - now);
  };
}

/** Loads an instructor's page again when its session changes. */
export function useRefreshOnChange(sessionId: string): void {
  useSupervision(sessionId, useRefresh(AT_MOST_EVERY_MS));
}
