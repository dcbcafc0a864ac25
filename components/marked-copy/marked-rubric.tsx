import clsx from "clsx";
import type { ReactNode } from "react";
import { partMarksOf } from "@/domain/grading/edit-marks";
import { formatOutOf, formatSigned } from "@/domain/grading/mark-labels";
import type { PartMarks } from "@/domain/grading/marks";
import { formatPoints } from "@/domain/grading/points";
import type { RubricPart } from "@/domain/grading/rubric";
import { graderMax, type PartScore, within } from "@/domain/grading/score-copy";
import type { Marking } from "@/domain/grading/views";

const SIGNS = {
  earned: { sign: "✓", spoken: "Acquis", look: "text-ok" },
  missed: { sign: "○", spoken: "Non acquis", look: "text-muted" },
  penalty: { sign: "✗", spoken: "Pénalité", look: "text-bad" },
  plain: { sign: "", spoken: "", look: "" },
};

function Row({
  kind = "plain",
  worth,
  children,
}: {
  kind?: keyof typeof SIGNS;
  worth: string;
  children: ReactNode;
}): ReactNode {
  const { sign, spoken, look } = SIGNS[kind];
  return (
    <li className="relative flex gap-2">
      <span aria-hidden className={clsx("w-4 shrink-0 text-center", look)}>
        {sign}
      </span>
      <span className={clsx("min-w-0 flex-1 wrap-anywhere", kind === "missed" && look)}>
        {spoken && <span className="sr-only">{spoken}&nbsp;: </span>}
        {children}
      </span>
      <span className={clsx("whitespace-nowrap tabular-nums", look)}>{worth}</span>
    </li>
  );
}

function MarkedPart({
  part,
  marks,
  score,
}: {
  part: RubricPart;
  marks: PartMarks;
  score: PartScore;
}): ReactNode {
  const { ticked, typed, override } = marks;
  return (
    <section className="break-inside-avoid">
      <h4 className="mb-1 flex justify-between gap-2 font-semibold">
        {part.title} <span className="tabular-nums">{formatOutOf(score.points, part.max)}</span>
      </h4>
      <ul className="grid gap-1">
        {part.checked && (
          <Row
            worth={formatOutOf(
              within(override?.points ?? score.checked ?? 0, part.checked.max),
              part.checked.max,
            )}
          >
            Vérifications automatiques
            {override && (
              <span className="block text-muted">
                Points fixés par le correcteur&nbsp;: {override.reason}
              </span>
            )}
          </Row>
        )}
        {typed === undefined ? (
          part.items.map(({ id, label, points }) =>
            ticked.includes(id) ? (
              <Row key={id} kind={points < 0 ? "penalty" : "earned"} worth={formatSigned(points)}>
                {label}
              </Row>
            ) : (
              points > 0 && (
                <Row key={id} kind="missed" worth={formatOutOf(0, points)}>
                  {label}
                </Row>
              )
            ),
          )
        ) : (
          <Row worth={formatOutOf(within(typed, graderMax(part)), graderMax(part))}>
            Appréciation d’ensemble du correcteur
          </Row>
        )}
      </ul>
    </section>
  );
}

/** How a mark adds up, for its student. */
export function MarkedRubric({ rubric, marks, score, adjustment }: Marking): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      {marks.comment.trim() && (
        <p className="rounded-md bg-accent-soft px-3 py-2 wrap-anywhere whitespace-pre-wrap">
          {marks.comment.trim()}
        </p>
      )}
      {rubric.parts.map((part, index) => {
        const partScore = score.parts[index];
        return (
          partScore && (
            <MarkedPart
              key={part.id}
              part={part}
              marks={partMarksOf(marks, part.id)}
              score={partScore}
            />
          )
        );
      })}
      {(score.cap ?? adjustment) && (
        <ul className="grid gap-1 border-t pt-3">
          {score.cap && (
            <Row kind="penalty" worth={`${formatPoints(score.cap.max)} au plus`}>
              {score.cap.label}
            </Row>
          )}
          {adjustment && (
            <Row worth={formatSigned(adjustment.points)}>
              Ajustement individuel&nbsp;: {adjustment.reason}
            </Row>
          )}
        </ul>
      )}
    </div>
  );
}
