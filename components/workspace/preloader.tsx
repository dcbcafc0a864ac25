"use client";

import { Check } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";

const LABELS = {
  loading: "Préparation de l’éditeur de code…",
  ready: "L’éditeur de code est prêt.",
  failed: "L’éditeur de code se chargera à l’ouverture de l’exercice.",
};

/** Fetches the heavy parts before the clock starts. */
export function Preloader({ sandbox }: { sandbox: boolean }): ReactNode {
  const [state, setState] = useState<keyof typeof LABELS>("loading");
  useEffect(() => {
    import("./preload-tools")
      .then(({ preloadTools }) => preloadTools(sandbox))
      .then(
        () => setState("ready"),
        () => setState("failed"),
      );
  }, [sandbox]);
  return (
    <p className="flex items-center gap-1.5 text-[0.8125rem] text-muted">
      {state === "ready" && <Check className="size-4 text-ok" />}
      {LABELS[state]}
    </p>
  );
}
