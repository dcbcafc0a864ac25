import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Badge, Notice } from "@/components/ui/notice";
import { type Choice, isProposed } from "@/domain/grading/choices";
import { partMarksOf, withItem, withPart, withProposed } from "@/domain/grading/edit-marks";
import { formatOutOf, formatSigned } from "@/domain/grading/mark-labels";
import type { Marks } from "@/domain/grading/marks";
import { formatPoints } from "@/domain/grading/points";
import type { RubricPart } from "@/domain/grading/rubric";
import { graderMax, type PartScore } from "@/domain/grading/score-copy";
import { KeyCap } from "./key-cap";
import { PointsInput } from "./points-input";
import { TickRow } from "./tick-row";

interface PartPanelProps {
  part: RubricPart;
  score: PartScore;
  marks: Marks;
  choices: Choice[];
  /** The digit keys reach this part. */
  active: boolean;
  /** The P key leads to it. */
  next: boolean;
  onEdit: (change: (marks: Marks) => Marks) => void;
  onOverride: () => void;
}

const STATE_BADGES = {
  graded: <Badge tone="ok">Corrigée</Badge>,
  to_grade: <Badge>À corriger</Badge>,
  resubmitted: <Badge tone="warn">À revoir</Badge>,
};

export function PartPanel({
  part,
  score,
  marks,
  choices,
  active,
  next,
  onEdit,
  onOverride,
}: PartPanelProps): ReactNode {
  const { ticked, typed, override } = partMarksOf(marks, part.id);
  const proposing = part.items.some(
    (item) => isProposed(item, choices) && !ticked.includes(item.id),
  );
  const fromChecks = override?.points ?? score.checked;
  return (
    <section
      aria-label={part.title}
      data-active={active || undefined}
      className="grid scroll-mt-2 grid-cols-1 gap-0.5"
    >
      <div className="mb-1 flex items-start gap-2 px-2">
        {next && (
          <span className="flex text-muted">
            <KeyCap>P</KeyCap>
          </span>
        )}
        <h2 className="min-w-0 flex-1 text-sm font-semibold">{part.title}</h2>
        {STATE_BADGES[score.state]}
        <p className="text-sm font-semibold tabular-nums">{formatOutOf(score.points, part.max)}</p>
      </div>
      {part.checked && (
        <div className="grid gap-1 rounded-md bg-sunken px-2 py-1.5 text-sm">
          <p className="flex items-center gap-2">
            <span className="flex-1">Vérifications automatiques</span>
            <Button size="sm" onClick={onOverride}>
              Modifier
            </Button>
            <span className="font-medium tabular-nums">
              {fromChecks === null ? "?" : formatOutOf(fromChecks, part.checked.max)}
            </span>
          </p>
          {override && (
            <p className="text-[0.8125rem] wrap-anywhere text-muted">
              {score.checked === null ? "Saisi" : `Au lieu de ${formatPoints(score.checked)}`}
              &nbsp;: {override.reason}
            </p>
          )}
          {fromChecks === null && (
            <Notice tone="warn">
              Pas de résultat fiable&nbsp;: attendez-le, ou saisissez ces points.
            </Notice>
          )}
        </div>
      )}
      {part.items.map((item, rank) => (
        <TickRow
          key={item.id}
          label={item.label}
          worth={formatSigned(item.points)}
          penalty={item.points < 0}
          ticked={ticked.includes(item.id)}
          proposed={isProposed(item, choices)}
          rank={active ? rank : undefined}
          onTick={(on) => onEdit((now) => withItem(now, part.id, item.id, on))}
        />
      ))}
      <div className="flex flex-wrap items-center gap-2 px-2 pt-1">
        {proposing && (
          <Button size="sm" onClick={() => onEdit((now) => withProposed(now, part, choices))}>
            Cocher les proposés {active && <KeyCap>A</KeyCap>}
          </Button>
        )}
        {graderMax(part) > 0 && (
          <label className="ml-auto flex items-center gap-2 text-[0.8125rem] text-muted">
            {typed === undefined || part.items.length === 0
              ? "Points saisis"
              : "Points saisis, à la place des critères"}
            <PointsInput
              data-points
              value={typed}
              max={graderMax(part)}
              onChange={(points) => onEdit((now) => withPart(now, part.id, { typed: points }))}
              className="text-ink"
            />
            sur {formatPoints(graderMax(part))}
          </label>
        )}
      </div>
    </section>
  );
}
