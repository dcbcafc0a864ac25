import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { canBeGrouped } from "@/domain/grading/choices";
import type { Desk, QueueEntry } from "@/domain/grading/desk-views";
import { correctionPath } from "@/domain/grading/paths";
import { isLeft } from "@/domain/grading/queue";
import type { Rubric } from "@/domain/grading/rubric";
import { PRESSED } from "./switch";
import type { Place } from "./use-desk";

interface DeskToolbarProps {
  desk: Desk;
  rubric: Rubric;
  queue: QueueEntry[];
  place: Place;
  onPlace: (place: Place) => void;
  onStep: (by: 1 | -1) => void;
  /** The screen's own switches. */
  children: ReactNode;
}

export function DeskToolbar({
  desk,
  rubric,
  queue,
  place,
  onPlace,
  onStep,
  children,
}: DeskToolbarProps): ReactNode {
  const { sessionId, exercise } = desk;
  const index = queue.findIndex(({ teamId }) => teamId === place.teamId);
  const left = queue.filter((entry) => isLeft(entry, place.partId)).length;
  const late = [...queue.slice(index + 1), ...queue.slice(0, index)].find(
    ({ flag }) => flag === "late",
  );
  const base = correctionPath(sessionId, exercise.id);
  return (
    <div className="grid gap-1.5 border-b bg-surface px-4 py-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <h1 className="text-sm font-semibold">{exercise.title}</h1>
        <fieldset
          aria-label="Partie corrigée"
          className="flex min-w-0 flex-1 basis-80 flex-wrap gap-1"
        >
          {[
            { id: undefined, title: "Exercice entier" },
            ...(rubric.parts.length > 1 ? rubric.parts : []),
          ].map(({ id, title }) => (
            <Button
              key={id ?? ""}
              variant="quiet"
              size="sm"
              aria-pressed={id === place.partId}
              onClick={() => onPlace({ ...place, partId: id })}
              className={PRESSED}
            >
              {title}
            </Button>
          ))}
        </fieldset>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-sm">
        <div className="flex items-center gap-2">
          <Button size="sm" aria-label="Copie précédente" onClick={() => onStep(-1)}>
            <ChevronLeft />
          </Button>
          <h2 aria-live="polite" className="font-medium tabular-nums">
            Copie {index + 1} sur {queue.length}
          </h2>
          <Button size="sm" aria-label="Copie suivante" onClick={() => onStep(1)}>
            <ChevronRight />
          </Button>
        </div>
        <p className="flex-1 whitespace-nowrap text-muted tabular-nums">{left} à corriger</p>
        <div className="flex flex-wrap gap-1.5">
          {late && (
            <Button size="sm" onClick={() => onPlace({ ...place, teamId: late.teamId })}>
              Prochaine version tardive
            </Button>
          )}
          {children}
          {canBeGrouped(exercise.parts) && (
            <ButtonLink size="sm" href={`${base}/groupes`}>
              Groupes
            </ButtonLink>
          )}
          <ButtonLink size="sm" href={`${base}/bareme`}>
            Modifier le barème
          </ButtonLink>
        </div>
      </div>
    </div>
  );
}
