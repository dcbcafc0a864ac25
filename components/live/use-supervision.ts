import { useEffect, useEffectEvent } from "react";
import { useLive, usePush } from "./live-provider";

/** Puts an instructor in the session's staff room. `onChange` runs when the session may have changed. */
export function useSupervision(sessionId: string, onChange: () => void): void {
  const live = useLive();
  const changed = useEffectEvent(onChange);
  useEffect(
    () =>
      live?.keepAsking("session:supervise", { sessionId }, (reply) => {
        if (reply.ok) changed();
      }).stop,
    [live, sessionId],
  );
  usePush("session:changed", (push) => {
    if (push.sessionId === sessionId) onChange();
  });
}
