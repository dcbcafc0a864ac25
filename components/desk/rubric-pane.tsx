import { type ReactNode, type Ref, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import type { Choice } from "@/domain/grading/choices";
import { partMarksOf, withCap, withPart, withValidated } from "@/domain/grading/edit-marks";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import { formatOutOf } from "@/domain/grading/mark-labels";
import type { Marks } from "@/domain/grading/marks";
import { formatPoints } from "@/domain/grading/points";
import { FULL_MARK, type Rubric, type RubricPart } from "@/domain/grading/rubric";
import { type CheckedCopy, scoreCopy } from "@/domain/grading/score-copy";
import { KeyCap } from "./key-cap";
import { OverrideDialog } from "./override-dialog";
import { PartPanel } from "./part-panel";
import { TickRow } from "./tick-row";

interface RubricPaneProps {
  ref: Ref<HTMLFormElement>;
  rubric: Rubric;
  /** Those being graded. */
  parts: RubricPart[];
  /** The one that the digit keys reach, and the one that P leads to. */
  active?: RubricPart;
  following?: RubricPart;
  marks: Marks;
  counted: CheckedCopy;
  choices: Choice[];
  unsaved: boolean;
  published: boolean;
  onEdit: (change: (marks: Marks) => Marks) => void;
  onValidate: () => void;
  /** Shown under the rubric. */
  children: ReactNode;
}

export function RubricPane(props: RubricPaneProps): ReactNode {
  const {
    ref,
    rubric,
    parts,
    active,
    following,
    marks,
    counted,
    choices,
    unsaved,
    published,
    onEdit,
    onValidate,
    children,
  } = props;
  const formId = useId();
  const [overridden, setOverridden] = useState<RubricPart | null>(null);
  const score = scoreCopy(rubric, marks, counted);
  const validated = parts.every((part) => partMarksOf(marks, part.id).validatedOn === counted.id);

  return (
    <>
      <div className="relative grid flex-1 grid-cols-1 content-start gap-4 p-2 pt-3 lg:overflow-y-auto">
        <form
          ref={ref}
          id={formId}
          aria-label="Barème"
          onSubmit={(event) => {
            event.preventDefault();
            onValidate();
          }}
          className="grid grid-cols-1 gap-4"
        >
          {parts.map((part) => {
            const partScore = score.parts.find(({ id }) => id === part.id);
            return (
              partScore && (
                <PartPanel
                  key={part.id}
                  {...{ part, marks, choices, onEdit }}
                  score={partScore}
                  active={part === active}
                  next={part === following}
                  onOverride={() => setOverridden(part)}
                />
              )
            );
          })}
          {rubric.caps.length > 0 && (
            <section aria-label="Plafonds" className="grid gap-0.5">
              <h2 className="mb-1 px-2 text-sm font-semibold">Plafonds de l’exercice</h2>
              {rubric.caps.map((cap, index) => (
                <TickRow
                  key={cap.id}
                  label={cap.label}
                  worth={`${formatPoints(cap.max)} au plus`}
                  penalty
                  ticked={marks.caps.includes(cap.id)}
                  rank={(active?.items.length ?? 0) + index}
                  onTick={(on) => onEdit((now) => withCap(now, cap.id, on))}
                />
              ))}
            </section>
          )}
          <TextAreaField
            label="Commentaire général"
            rows={2}
            maxLength={MAX_COMMENT_LENGTH}
            value={marks.comment}
            onChange={({ target: { value } }) => onEdit((now) => ({ ...now, comment: value }))}
            className="px-2"
          />
        </form>
        {children}
      </div>
      <div className="sticky bottom-0 grid gap-2 border-t bg-surface p-3">
        <div className="flex items-baseline justify-between gap-2">
          <output aria-label="Total de l’exercice" className="text-lg font-semibold tabular-nums">
            {formatOutOf(score.points, FULL_MARK)}
            <span className="text-[0.8125rem] font-normal text-muted">
              {score.cap && " plafonné"}
              {score.state !== "graded" && " provisoire"}
            </span>
          </output>
          <p className="text-[0.8125rem] text-muted">
            {unsaved
              ? "Non enregistré…"
              : published && score.state === "graded"
                ? "Enregistré et publié"
                : "Enregistré"}
          </p>
        </div>
        <div className="flex gap-2">
          <Button
            type="submit"
            form={formId}
            variant="primary"
            className="flex-1"
            // The second click of a double click would land on the next copy, and give it 0.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            Valider et continuer <KeyCap>Entrée</KeyCap>
          </Button>
          {validated && (
            <Button onClick={() => onEdit((now) => withValidated(now, parts))}>Rouvrir</Button>
          )}
        </div>
      </div>
      {overridden && (
        <OverrideDialog
          part={overridden}
          override={partMarksOf(marks, overridden.id).override}
          onChange={(override) => onEdit((now) => withPart(now, overridden.id, { override }))}
          onClose={() => setOverridden(null)}
        />
      )}
    </>
  );
}
