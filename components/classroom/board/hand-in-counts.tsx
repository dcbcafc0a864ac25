import type { ReactNode } from "react";
import type { ExerciseForm, Tile } from "@/domain/board/tile";
import { Gauge } from "./progress-rows";

export function HandInCounts({
  tiles,
  exercises,
}: {
  tiles: Tile[];
  exercises: ExerciseForm[];
}): ReactNode {
  return (
    <ol aria-label="Copies rendues" className="grid gap-3 text-sm">
      {exercises.map(({ id, title }, index) => {
        const count = tiles.filter(({ progress }) => progress[id]?.handedIn).length;
        return (
          <li key={id}>
            <p className="mb-1 flex items-end justify-between gap-3">
              <span>
                {index + 1}. {title}
              </span>
              <span className="font-medium whitespace-nowrap tabular-nums">
                {count}/{tiles.length}
              </span>
            </p>
            <Gauge share={count / Math.max(1, tiles.length)} done className="h-1.5" />
          </li>
        );
      })}
    </ol>
  );
}
