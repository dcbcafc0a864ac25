import clsx from "clsx";
import type { ReactNode } from "react";
import type { SessionOverview } from "@/domain/session-views";

const STEPS = ["Accueil", "Travail", "Restitution", "Corrigés", "Notes"];

function currentStep({ phase, exercises }: SessionOverview): number {
  const debriefed = exercises.every(({ unlocked }) => unlocked) ? 4 : 3;
  return { waiting: 0, open: 1, paused: 1, closed: 2, debriefed, published: 5 }[phase];
}

export function PhaseSteps({ session }: { session: SessionOverview }): ReactNode {
  const current = currentStep(session);
  return (
    <ol
      aria-label="Étapes de la séance"
      className="mb-5 grid grid-cols-5 gap-1.5 text-[0.6875rem] sm:text-sm"
    >
      {STEPS.map((step, index) => (
        <li
          key={step}
          aria-current={index === current ? "step" : undefined}
          className={clsx(
            "border-t-4 pt-1.5",
            index <= current && "border-accent",
            index === current ? "font-semibold text-accent" : "text-muted",
          )}
        >
          {step}
        </li>
      ))}
    </ol>
  );
}
