import { useEffect, useEffectEvent, useState } from "react";
import type { ActionResult } from "@/domain/action-result";

/** Reads again whenever `key` changes, and not at all without one. Never gives another key's result. */
export function useLoaded<T>(
  key: string | undefined,
  read: () => Promise<ActionResult<T>>,
): ActionResult<T> | undefined {
  const [loaded, setLoaded] = useState<{ key: string; result: ActionResult<T> }>();
  const start = useEffectEvent(read);
  useEffect(() => {
    if (key === undefined) return undefined;
    let wanted = true;
    void start().then((result) => wanted && setLoaded({ key, result }));
    return () => void (wanted = false);
  }, [key]);
  return loaded && loaded.key === key ? loaded.result : undefined;
}
