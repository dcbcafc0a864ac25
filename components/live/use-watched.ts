import { useSyncExternalStore } from "react";
import type { Watched } from "./watched";

const never = () => (): void => {};

/** `fallback` stands in on the server, and while there is nothing to watch. */
export function useWatched<T>(watched: Watched<T> | undefined, fallback: T): T {
  const getFallback = (): T => fallback;
  return useSyncExternalStore(
    watched?.subscribe ?? never,
    watched?.get ?? getFallback,
    getFallback,
  );
}
