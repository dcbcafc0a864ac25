import { Download, History } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { EarlierTexts } from "@/components/classroom/student/earlier-texts";
import type { Draft } from "@/components/drafts/use-draft";
import { useAnswer } from "@/components/editing/use-answer";
import { AnswerForm } from "@/components/form/answer-form";
import type { PhotoStore } from "@/components/form/form-context";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { ActionResult } from "@/domain/action-result";
import type { Answer } from "@/domain/answers/answer";
import type { ExerciseSheet } from "@/domain/class-view";
import { answerOf, restoreAnswer } from "@/domain/drafts/document";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { latestCopy } from "./copies";
import { PartnersHere } from "./partners-here";
import { FrozenNotice, Receipt } from "./receipt";
import { SaveIndicator, type ShownSaveState } from "./save-indicator";
import { SubmitButton } from "./submit-button";

const HistoryDialog = dynamic(async () => (await import("./history-dialog")).HistoryDialog, {
  loading: () => null,
});
const CodePane = dynamic(async () => (await import("./code-pane")).CodePane, {
  loading: () => <Placeholder />,
});

export interface AnswerPaneProps {
  sheet: ExerciseSheet;
  /** Null while loading. */
  draft: Draft | null;
  saveState: ShownSaveState;
  problem: string | null;
  frozen: boolean;
  /** This exercise's, newest first. */
  copies: SubmissionSummary[];
  photos: PhotoStore;
}

function Placeholder(): ReactNode {
  return (
    <div aria-hidden className="space-y-4 p-6 *:rounded-md *:bg-sunken print:hidden">
      <div className="h-5 w-1/3" />
      <div className="h-24" />
      <div className="h-24" />
    </div>
  );
}

function WrittenParts({
  sheet,
  draft,
  frozen,
  photos,
}: AnswerPaneProps & { draft: Draft }): ReactNode {
  const { doc, awareness } = draft;
  return (
    <AnswerForm
      parts={sheet.exercise.parts}
      doc={doc}
      awareness={awareness}
      answer={useAnswer(doc)}
      readOnly={frozen}
      photos={photos}
    />
  );
}

export function AnswerPane(props: AnswerPaneProps): ReactNode {
  const { sheet, draft, saveState, problem, frozen, copies } = props;
  const { exercise } = sheet;
  const [handedIn, setHandedIn] = useState<SubmissionSummary>();
  const [notHandedIn, setNotHandedIn] = useState<string>();
  const [historyOpen, setHistoryOpen] = useState(false);
  const [beforeRestore, setBeforeRestore] = useState<Answer>();
  const copy = latestCopy(copies, exercise.id) ?? handedIn;
  const refusal = problem ?? (notHandedIn && `Votre copie n’a pas été rendue. ${notHandedIn}`);
  const written = draft && exercise.parts.length > 0 && <WrittenParts {...props} draft={draft} />;

  function noteResult(result: ActionResult<SubmissionSummary>): void {
    setNotHandedIn(result.ok ? undefined : result.message);
    if (result.ok) setHandedIn(result.data);
  }

  function restore(answer: Answer, undoable: boolean): void {
    if (!draft) return;
    setBeforeRestore(undoable ? answerOf(draft.doc) : undefined);
    restoreAnswer(draft.doc, answer);
    setHistoryOpen(false);
  }
  const onRestore = frozen ? undefined : (answer: Answer): void => restore(answer, true);

  return (
    <section
      id="reponse"
      aria-label="Réponse"
      tabIndex={-1}
      className="flex min-h-0 min-w-0 flex-col outline-none print:block print:break-before-page"
    >
      <div className="sticky top-0 z-10 shrink-0 print:static">
        <div className="flex min-h-12 flex-wrap items-center gap-x-2 gap-y-1 border-b bg-surface py-1 pr-2.5 pl-4 print:hidden">
          <SaveIndicator state={saveState} />
          {draft && <PartnersHere awareness={draft.awareness} />}
          {draft && (
            <div className="ml-auto flex items-center gap-1">
              <EarlierTexts
                exercise={exercise}
                doc={draft.doc}
                photos={props.photos}
                onRestore={onRestore}
              />
              <Button variant="quiet" size="sm" onClick={() => setHistoryOpen(true)}>
                <History /> <span className="max-sm:sr-only">Historique</span>
              </Button>
              <Button variant="quiet" size="sm" onClick={() => draft.download(exercise)}>
                <Download /> <span className="max-sm:sr-only">Télécharger</span>
              </Button>
              {!frozen && <SubmitButton exercise={exercise} draft={draft} onResult={noteResult} />}
            </div>
          )}
        </div>
        {refusal && (
          <Notice tone="bad" className="rounded-none px-4">
            {refusal}
          </Notice>
        )}
        {frozen && <FrozenNotice copies={copies} />}
        {draft && copy && (
          <Receipt copy={copy} doc={draft.doc} frozen={frozen} timeZone={sheet.timeZone} />
        )}
        {beforeRestore && !frozen && (
          <Notice className="flex flex-wrap items-center gap-2 rounded-none px-4 print:hidden">
            <span className="mr-auto">Version restaurée.</span>
            <Button size="sm" onClick={() => restore(beforeRestore, false)}>
              Annuler la restauration
            </Button>
            <Button size="sm" onClick={() => setBeforeRestore(undefined)}>
              Garder
            </Button>
          </Notice>
        )}
      </div>

      {!draft && !problem && <Placeholder />}
      {draft && exercise.code && (
        <CodePane
          exerciseId={exercise.id}
          code={exercise.code}
          draft={draft}
          frozen={frozen}
          copy={copy}
          handedIn={handedIn}
          written={written}
        />
      )}
      {!exercise.code && (
        <div className="relative min-h-0 flex-1 split:overflow-y-auto">{written}</div>
      )}

      {draft && historyOpen && (
        <HistoryDialog
          sheet={sheet}
          draft={draft}
          copies={copies}
          onRestore={onRestore}
          onClose={() => setHistoryOpen(false)}
        />
      )}
    </section>
  );
}
