import { type ReactNode, useState } from "react";
import { Page, PageHeader } from "@/components/ui/layout";
import { Badge, Notice } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import { callAction } from "@/components/ui/use-action";
import { PartnersHere } from "@/components/workspace/partners-here";
import { SaveIndicator, type ShownSaveState } from "@/components/workspace/save-indicator";
import type { Action, ActionResult } from "@/domain/action-result";
import type { CellRun } from "@/domain/agents/cell-run";
import type { LessonView } from "@/domain/agents/lesson-view";
import { type CellDraft, LessonCell } from "./lesson-cell";

export interface LessonProps {
  lesson: LessonView;
  runCell: Action<CellRun>;
}

interface ScreenProps extends LessonProps {
  /** Null while loading. */
  draft: CellDraft | null;
  saveState: ShownSaveState;
  problem: string | null;
}

export function LessonScreen({
  lesson,
  runCell,
  draft,
  saveState,
  problem,
}: ScreenProps): ReactNode {
  const { sessionId, realModel, steps, typings } = lesson;
  const [simulated, setSimulated] = useState(!realModel);
  const [callsLeft, setCallsLeft] = useState(realModel?.callsLeft);

  async function run(source: string): Promise<ActionResult<CellRun>> {
    const result = await callAction(runCell, { sessionId, source, simulated });
    if (result.ok) setCallsLeft((known) => result.data.callsLeft ?? known);
    return result;
  }

  return (
    <>
      <div className="sticky top-0 z-10 print:hidden">
        <div className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1 border-b bg-surface px-4 py-1">
          <SaveIndicator state={saveState} />
          {draft && <PartnersHere awareness={draft.awareness} />}
          <div className="ml-auto flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-muted">
            {!simulated && <output>Appels restants : {callsLeft}</output>}
            {realModel ? (
              <select
                aria-label="Modèle"
                value={simulated ? "simulated" : "real"}
                onChange={({ target }) => setSimulated(target.value === "simulated")}
                className="min-h-7 max-w-56 rounded-md border border-field bg-surface px-1.5 text-ink"
              >
                <option value="real">{realModel.name}</option>
                <option value="simulated">modèle simulé</option>
              </select>
            ) : (
              <Badge tone="accent">modèle simulé</Badge>
            )}
          </div>
        </div>
        {problem && (
          <Notice tone="bad" className="rounded-none px-4">
            {problem}
          </Notice>
        )}
      </div>
      <div className="mx-auto w-full max-w-[90rem]">
        <Page width="full">
          <PageHeader
            title={lesson.title}
            lead="Exécutez chaque cellule, puis modifiez-la à votre guise : la leçon n’est pas notée."
          />
          {steps.map((step, index) => (
            <section
              key={step.id}
              aria-labelledby={`etape-${step.id}`}
              className="grid grid-cols-1 gap-3 border-t pt-6 pb-3"
            >
              <h2 id={`etape-${step.id}`} className="text-lg font-semibold tracking-tight">
                <span className="text-muted">Étape {index + 1}.</span> {step.title}
              </h2>
              <div className="max-w-3xl">
                <Prose html={step.html} />
              </div>
              <LessonCell key={draft?.id} step={step} typings={typings} draft={draft} run={run} />
            </section>
          ))}
          {lesson.creditHtml && <Prose html={lesson.creditHtml} className="text-sm" />}
        </Page>
      </div>
    </>
  );
}
