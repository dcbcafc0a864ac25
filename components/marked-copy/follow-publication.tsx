"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { useStudentStatus } from "@/components/live/student-status";

/** A whole class may be waiting on this page: their reloads are spread over this long. */
const SPREAD_MS = 2000;

/** Loads the page again when grades are published, or withdrawn, while it is open. */
export function FollowPublication({ shown }: { shown: boolean }): ReactNode {
  const { gradesVisible } = useStudentStatus();
  const router = useRouter();
  useEffect(() => {
    if (gradesVisible === shown) return undefined;
    const timer = setTimeout(() => router.refresh(), Math.random() * SPREAD_MS);
    return () => clearTimeout(timer);
  }, [gradesVisible, shown, router]);
  return null;
}
