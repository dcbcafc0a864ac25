import { Play, RotateCcw } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { CodeEditor, type CodeEditorHandle } from "@/components/code-editor/code-editor";
import type { Draft } from "@/components/drafts/use-draft";
import { useAnswer } from "@/components/editing/use-answer";
import { Button } from "@/components/ui/button";
import type { ActionResult } from "@/domain/action-result";
import type { CellRun } from "@/domain/agents/cell-run";
import type { Lesson, LessonStep } from "@/domain/content/module";
import { replaceText, textOf } from "@/domain/drafts/document";
import { CellOutput } from "./cell-output";

export type CellDraft = Pick<Draft, "id" | "doc" | "awareness">;

interface CellProps {
  step: LessonStep;
  typings: Lesson["typings"];
  run: (source: string) => Promise<ActionResult<CellRun>>;
}

const FRAME = "min-w-0 overflow-hidden rounded-lg border bg-surface";

function EditableCell({ step, typings, draft, run }: CellProps & { draft: CellDraft }): ReactNode {
  const { doc, awareness } = draft;
  const source = useAnswer(doc).texts[step.id] ?? "";
  const editor = useRef<CodeEditorHandle>(null);
  const [last, setLast] = useState<{ source: string; result: ActionResult<CellRun> }>();
  const [running, setRunning] = useState(false);
  const [beforeReset, setBeforeReset] = useState<string>();
  const stale = last !== undefined && last.source !== source;
  const markers = useMemo(() => {
    const problems = last?.result.ok && !stale ? last.result.data.problems : [];
    return problems.flatMap(({ line, message }) => (line ? [{ line, message }] : []));
  }, [last, stale]);

  async function execute(): Promise<void> {
    if (running) return;
    setRunning(true);
    const current = textOf(doc, step.id).toJSON();
    setLast({ source: current, result: await run(current) });
    setRunning(false);
  }

  const pristine = source === step.code;
  const canUndo = pristine && beforeReset !== undefined;
  function toggleReset(): void {
    replaceText(doc, step.id, canUndo ? beforeReset : step.code);
    setBeforeReset(canUndo ? undefined : source);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
      <div className={FRAME}>
        <div className="flex flex-wrap items-center gap-2 border-b px-2 py-1.5 print:hidden">
          <Button variant="primary" size="sm" aria-disabled={running} onClick={execute}>
            <Play /> Exécuter
          </Button>
          <Button variant="quiet" size="sm" disabled={pristine && !canUndo} onClick={toggleReset}>
            <RotateCcw /> {canUndo ? "Annuler la réinitialisation" : "Réinitialiser"}
          </Button>
          <output className="ml-auto pr-1 text-[0.8125rem] text-muted">
            {running ? "Exécution…" : last?.result.ok && !stale && "Exécution terminée"}
          </output>
        </div>
        <CodeEditor
          ref={editor}
          text={textOf(doc, step.id)}
          awareness={awareness}
          typings={typings}
          label={`Code de l’étape « ${step.title} »`}
          markers={markers}
          onRun={execute}
          autoHeight
        />
      </div>
      <CellOutput
        result={last?.result}
        stale={stale}
        onGoToLine={(line) => editor.current?.goToLine(line)}
      />
    </div>
  );
}

export function LessonCell({
  draft,
  ...props
}: CellProps & { draft: CellDraft | null }): ReactNode {
  if (draft) return <EditableCell {...props} draft={draft} />;
  return <p className={`${FRAME} h-40 p-4 text-sm text-muted`}>Ouverture de la cellule…</p>;
}
