import { useEffect, useState } from "react";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";

/** Someone else who has the same draft open. */
export interface Partner {
  clientId: number;
  name: string;
  isSelf: boolean;
  caret?: Y.RelativePosition;
}

interface Presence {
  user?: { id: string; name: unknown };
  selection?: { head?: Y.RelativePosition };
}

function partnersOf(awareness: Awareness): Partner[] {
  const self: Presence | null = awareness.getLocalState();
  return [...awareness.getStates()].flatMap(
    ([clientId, { user, selection }]: [number, Presence]) => {
      if (clientId === awareness.clientID || typeof user?.name !== "string") return [];
      return {
        clientId,
        name: user.name,
        isSelf: user.id === self?.user?.id,
        caret: selection?.head,
      };
    },
  );
}

export function usePartners(awareness: Awareness): Partner[] {
  const [partners, setPartners] = useState(() => partnersOf(awareness));
  useEffect(() => {
    const follow = (_changes: unknown, origin: unknown): void => {
      if (origin !== "local") setPartners(partnersOf(awareness));
    };
    awareness.on("change", follow);
    return () => awareness.off("change", follow);
  }, [awareness]);
  return partners;
}
