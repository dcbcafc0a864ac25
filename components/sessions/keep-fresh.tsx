"use client";

import type { ReactNode } from "react";
import { useRefresh, useRefreshOnChange } from "@/components/classroom/use-refresh-on-change";
import { usePush } from "@/components/live/live-provider";

/** A whole class hands in at once, when the server has better to do. */
const COUNT_COPIES_EVERY_MS = 4000;

/** Keeps one instructor's page current: who joined, who handed in, what a colleague decided. */
export function KeepFresh({ sessionId }: { sessionId: string }): ReactNode {
  useRefreshOnChange(sessionId);
  usePush("submission:changed", useRefresh(COUNT_COPIES_EVERY_MS));
  return null;
}
