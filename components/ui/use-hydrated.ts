"use client";

import { useSyncExternalStore } from "react";

const subscribe = (): (() => void) => () => {};

/** False until the page's scripts run: before that, a button would silently do nothing. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
