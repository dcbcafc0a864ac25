import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { ExerciseForm, Progress, Tile } from "@/domain/board/tile";

export function Gauge({
  share,
  done,
  className,
}: {
  share: number;
  done?: boolean;
  className?: string;
}): ReactNode {
  return (
    <span aria-hidden className={clsx("block overflow-hidden rounded-full bg-line", className)}>
      <span
        className={clsx("block h-full", done ? "bg-ok" : "bg-accent")}
        style={{ width: `${100 * share}%` }}
      />
    </span>
  );
}

/** Code is one slot, full at the first keystroke, so its checks say more than how much is filled in. */
function measureOf(
  { filled, run }: Progress,
  { code, parts }: ExerciseForm,
): [share: number, text: string] {
  if (run?.total === 0) return [0, "erreur"];
  if (run) return [run.passed / run.total, `${run.passed}/${run.total} vérif.`];
  if (filled === null) return [0, "…"];
  if (code && parts.length === 0) return [0, filled > 0 ? "modifié" : "–"];
  return [filled / 100, `${filled}\u00a0%`];
}

export function ProgressRows({
  tile,
  exercises,
}: {
  tile: Tile;
  exercises: ExerciseForm[];
}): ReactNode {
  return (
    <ul className="grid grid-cols-[auto_1fr_auto_auto] gap-x-2 gap-y-1 text-xs tabular-nums">
      {exercises.map((exercise, index) => {
        const progress = tile.progress[exercise.id];
        if (!progress) return null;
        const [share, text] = measureOf(progress, exercise);
        const current = exercise.id === tile.exerciseId;
        return (
          <li
            key={exercise.id}
            className={clsx(
              "col-span-4 grid grid-cols-subgrid items-center",
              current ? "font-semibold" : "text-muted",
            )}
          >
            <span
              className={clsx(
                "grid size-4.5 shrink-0 place-items-center rounded",
                current && "bg-accent text-on-accent",
              )}
            >
              <span className="sr-only">Exercice </span>
              {index + 1}
              {current && <span className="sr-only">, en cours</span>}
            </span>
            <Gauge share={share} done={progress.handedIn} className="h-1.5" />
            <span className="min-w-10 text-right whitespace-nowrap">{text}</span>
            <span className="w-3.5 text-ok" title={progress.handedIn ? "Rendu" : undefined}>
              {progress.handedIn && (
                <Check
                  role="img"
                  aria-label="rendu"
                  aria-hidden={false}
                  className="size-3.5 stroke-3"
                />
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
