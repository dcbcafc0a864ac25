import { Hand, Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { ClassClock } from "@/components/sessions/class-clock";
import { Button } from "@/components/ui/button";
import type { ExerciseForm } from "@/domain/board/tile";
import { isRunning, PHASE_LABELS } from "@/domain/phases";
import { counted } from "@/domain/plural";
import { FullScreenButton, Projection } from "../projection";
import { HandInCounts } from "./hand-in-counts";
import { ProgressRows } from "./progress-rows";
import type { Board } from "./use-board";

const MAX_TILES = 60;

interface ProjectedBoardProps {
  board: Board;
  exercises: ExerciseForm[];
  onLeave: () => void;
  children: ReactNode;
}

export function ProjectedBoard({
  board,
  exercises,
  onLeave,
  children,
}: ProjectedBoardProps): ReactNode {
  const { clock, announcement, tiles } = board;
  const hands = tiles.filter(({ handRaisedAt }) => handRaisedAt !== null).length;
  // Ids are random. In the order of names, or of who is stuck, the room could tell whose tile is whose.
  const shuffled = tiles.toSorted((a, b) => (a.teamId < b.teamId ? -1 : 1)).slice(0, MAX_TILES);
  return (
    <Projection>
      <h1 className="sr-only">Avancement de la classe</h1>
      {children}
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-6 overflow-y-auto p-6 sm:grid-cols-[18rem_minmax(0,1fr)] sm:grid-rows-1">
        <div className="flex flex-col gap-5">
          <ClassClock clock={clock} className="text-6xl" />
          {!isRunning(clock.phase) && (
            <p className="text-3xl font-semibold">{PHASE_LABELS[clock.phase]}</p>
          )}
          <HandInCounts tiles={tiles} exercises={exercises} />
          {hands > 0 && (
            <p className="flex items-center gap-2 text-xl font-medium text-accent">
              <Hand className="size-6" /> {counted(hands, "main levée", "mains levées")}
            </p>
          )}
          <div className="mt-auto flex gap-1">
            <Button variant="quiet" size="sm" onClick={onLeave}>
              Quitter le mode projecteur
            </Button>
            <FullScreenButton />
          </div>
        </div>
        <div className="flex min-h-0 flex-col gap-4">
          {announcement && (
            <p className="flex gap-3 rounded-lg bg-accent-soft p-4 text-xl wrap-anywhere whitespace-pre-wrap">
              <Megaphone className="mt-1 size-5 shrink-0 text-accent" /> {announcement.text}
            </p>
          )}
          <section
            aria-label="Équipes"
            tabIndex={0}
            className="relative min-h-0 sm:overflow-y-auto"
          >
            <ul className="grid grid-cols-[repeat(auto-fill,minmax(9.5rem,1fr))] gap-2">
              {shuffled.map((tile) => (
                <li key={tile.teamId} className="rounded-lg border bg-surface p-2">
                  <ProgressRows tile={tile} exercises={exercises} />
                </li>
              ))}
            </ul>
            {tiles.length > MAX_TILES && (
              <p className="mt-2 text-muted">
                et {counted(tiles.length - MAX_TILES, "autre équipe", "autres équipes")}
              </p>
            )}
          </section>
        </div>
      </div>
    </Projection>
  );
}
