import { useRouter } from "next/navigation";
import { useRef } from "react";
import { useSupervision } from "@/components/live/use-supervision";

/** A lecture hall that pairs up changes the session many times a second. */
const AT_MOST_EVERY_MS = 800;

/** Loads an instructor's page again when its session changes. */
export function useRefreshOnChange(sessionId: string): void {
  const router = useRouter();
  const dueAt = useRef(0);
  useSupervision(sessionId, () => {
    const now = Date.now();
    if (dueAt.current > now) return;
    dueAt.current = Math.max(now, dueAt.current + AT_MOST_EVERY_MS);
    setTimeout(() => router.refresh(), dueAt.current - now);
  });
}
