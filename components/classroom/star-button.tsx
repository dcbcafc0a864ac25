"use client";

import { Star } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLive } from "@/components/live/live-provider";
import type { StarRef } from "@/domain/restitution/stars";
import { RequestButton } from "./request-button";

/** Picks an answer, or with `scenarioId` a timeline, for the restitution. `subject` tells several apart. */
export function StarButton({ subject, ...star }: StarRef & { subject?: string }): ReactNode {
  const live = useLive();
  const key = JSON.stringify(star);
  const [known, setKnown] = useState<{ key: string; starred: boolean }>();
  useEffect(
    () =>
      live?.keepAsking("star:read", JSON.parse(key) as StarRef, (reply) => {
        if (reply.ok) setKnown({ key, starred: reply.data });
      }).stop,
    [live, key],
  );
  const starred = known?.key === key && known.starred;
  return (
    <RequestButton
      request="star:set"
      input={{ ...star, starred: !starred }}
      onDone={() => setKnown({ key, starred: !starred })}
      variant="quiet"
      aria-pressed={starred}
      title="Sera projeté à la restitution, sans nom"
    >
      <Star className={starred ? "fill-warn text-warn" : undefined} />
      Pour la restitution
      {subject && <span className="sr-only">&nbsp;: {subject}</span>}
    </RequestButton>
  );
}
