import clsx from "clsx";
import { Hand } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { type ExerciseForm, hasFinished, isOnline, teamName, type Tile } from "@/domain/board/tile";
import { LESSON_ID } from "@/domain/drafts/starter";
import { ProgressRows } from "./progress-rows";

interface TeamTileProps {
  tile: Tile;
  exercises: ExerciseForm[];
  /** Why it looks stuck. */
  stuck: string | null;
  /** The class's time is over. */
  overtime: boolean;
  onWatch?: (teamId: string) => void;
}

function Status({ tile, stuck, overtime }: TeamTileProps): ReactNode {
  return (
    <p className="flex min-h-5 flex-wrap gap-1">
      {tile.handRaisedAt !== null && (
        <Badge tone="accent">
          <Hand className="size-3" /> Main levée
        </Badge>
      )}
      {stuck && <Badge tone="warn">{stuck}</Badge>}
      {hasFinished(tile) && <Badge tone="ok">Tout est rendu</Badge>}
      {overtime && tile.phase !== "closed" && <Badge tone="accent">Temps supplémentaire</Badge>}
      {!stuck && !isOnline(tile) && <Badge>Hors ligne</Badge>}
      {tile.exerciseId === LESSON_ID && <Badge>Sur la leçon</Badge>}
    </p>
  );
}

export const TeamTile = memo(function TeamTile(props: TeamTileProps): ReactNode {
  const { tile, exercises, stuck, onWatch } = props;
  const border = tile.handRaisedAt !== null ? "border-accent" : stuck && "border-warn";
  const names = tile.members.map(({ name, online }, index) => (
    <span key={index} className="flex items-center gap-1.5">
      <span
        aria-hidden
        title={online ? "En ligne" : "Hors ligne"}
        className={clsx("size-2 shrink-0 rounded-full", online ? "bg-ok" : "border border-field")}
      />
      <span className="truncate">{name}</span>
      <span className="sr-only">{online ? ", en ligne. " : ", hors ligne. "}</span>
    </span>
  ));
  return (
    <li
      aria-label={teamName(tile)}
      className={clsx(
        "relative flex flex-col gap-2 rounded-lg border bg-surface p-3 has-[button]:hover:shadow-md",
        border,
      )}
    >
      <div className="flex-1 text-sm font-medium">
        {onWatch ? (
          <button
            type="button"
            onClick={() => onWatch(tile.teamId)}
            className="block min-h-6 w-full text-left after:absolute after:inset-0"
          >
            {names}
            <span className="sr-only">Voir le brouillon</span>
          </button>
        ) : (
          names
        )}
      </div>
      <Status {...props} />
      <ProgressRows tile={tile} exercises={exercises} />
    </li>
  );
});
