"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Card } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import type { RubricPreview } from "@/domain/grading/desk-views";
import { formatOutOf } from "@/domain/grading/mark-labels";
import { FULL_MARK, type Rubric, type RubricPart } from "@/domain/grading/rubric";
import { sum } from "@/domain/grading/score-copy";
import { MovedMarks } from "./moved-marks";
import { RequiredPoints, RubricLines } from "./rubric-lines";

interface RubricEditorProps {
  initial: Rubric;
  input: object;
  preview: Action<RubricPreview>;
  apply: Action;
}

function PartEditor({
  part,
  onChange,
}: {
  part: RubricPart;
  onChange: (part: RubricPart) => void;
}): ReactNode {
  const { checked } = part;
  return (
    <Card
      title={part.title}
      actions={
        <p className="flex items-center gap-2 text-sm text-muted [&_input]:text-ink">
          Notée sur
          <RequiredPoints
            label={`Maximum de la partie ${part.title}`}
            value={part.max}
            onChange={(max) => onChange({ ...part, max })}
          />
        </p>
      }
    >
      {checked && (
        <p className="mb-3 flex items-center gap-2 text-sm">
          Dont vérifications automatiques
          <RequiredPoints
            label="Points des vérifications automatiques"
            value={checked.max}
            onChange={(max) => onChange({ ...part, checked: { ...checked, max } })}
          />
        </p>
      )}
      <RubricLines
        noun="critère"
        lines={part.items}
        min={-FULL_MARK}
        onChange={(items) => onChange({ ...part, items })}
      />
    </Card>
  );
}

export function RubricEditor({ initial, input, preview, apply }: RubricEditorProps): ReactNode {
  const [rubric, setRubric] = useState(initial);
  const [moves, setMoves] = useState<RubricPreview | null>(null);
  const [applied, setApplied] = useState<Rubric | null>(null);
  const { run, pending, error } = useAction(preview, { refresh: false });
  const total = sum(rubric.parts.map(({ max }) => max || 0));

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run({ ...input, rubric }, setMoves);
        }}
        className="grid grid-cols-1 gap-5"
      >
        {rubric.parts.map((part, index) => (
          <PartEditor
            key={part.id}
            part={part}
            onChange={(edited) => setRubric({ ...rubric, parts: rubric.parts.with(index, edited) })}
          />
        ))}
        <Card title="Plafonds">
          <p className="mb-3 text-sm text-muted">
            Une fois un plafond coché, la note de l’exercice ne peut plus le dépasser.
          </p>
          <RubricLines
            noun="plafond"
            lines={rubric.caps.map(({ max, ...cap }) => ({ ...cap, points: max }))}
            onChange={(lines) =>
              setRubric({
                ...rubric,
                caps: lines.map(({ points, ...cap }) => ({ ...cap, max: points })),
              })
            }
          />
        </Card>
        <div className="sticky bottom-0 grid gap-2 border-t bg-page py-3">
          {error && <Notice tone="bad">{error}</Notice>}
          {applied === rubric && (
            <Notice tone="ok">Le barème est appliqué à toutes les copies.</Notice>
          )}
          <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
            <p className={total === FULL_MARK ? "text-muted" : "font-medium text-bad"}>
              Total des parties&nbsp;: {formatOutOf(total, FULL_MARK)}. Des points négatifs font une
              pénalité.
            </p>
            <Button type="submit" variant="primary" aria-disabled={pending}>
              Voir l’effet sur les notes
            </Button>
          </div>
        </div>
      </form>
      {moves && (
        <Dialog title="Effet sur les notes" onClose={() => setMoves(null)}>
          <ActionForm
            action={apply}
            input={{ ...input, rubric }}
            submit="Appliquer ce barème"
            onDone={() => {
              setApplied(rubric);
              setMoves(null);
            }}
          >
            <MovedMarks {...moves} />
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
