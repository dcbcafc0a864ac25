import clsx from "clsx";
import { Play } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useReportRun } from "@/components/classroom/student/use-report-run";
import { CodeEditor, type CodeEditorHandle } from "@/components/code-editor/code-editor";
import type { Draft } from "@/components/drafts/use-draft";
import { useAnswer } from "@/components/editing/use-answer";
import { useStudentStatus } from "@/components/live/student-status";
import { Comparison } from "@/components/report/comparison";
import { Playground } from "@/components/report/playground";
import { ReportView } from "@/components/report/report-view";
import { SubmissionReport } from "@/components/report/submission-report";
import { type CodeRunner, useCodeRunner } from "@/components/report/use-code-runner";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { CODE_KEY } from "@/domain/answers/answer";
import type { CodeSetup } from "@/domain/content/module";
import { textOf } from "@/domain/drafts/document";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { problemsOf } from "@/domain/reports/report";
import { type Pane, PaneTabs } from "./pane-tabs";
import { PANEL_SIZES, type PanelSize, PanelSizeButtons } from "./panel-size";

interface CodePaneProps {
  exerciseId: string;
  code: CodeSetup;
  draft: Draft;
  frozen: boolean;
  /** The last copy handed in. */
  copy?: SubmissionSummary;
  /** Changes each time this screen hands in, which brings the verdict forward. */
  handedIn?: object;
  /** The exercise's form, if it has one beside its code. */
  written: ReactNode;
}

const TALL_PANES = new Set(["written", "playground", "comparison"]);

function padded(id: string, label: string, content: ReactNode): Pane {
  return { id, label, content: <div className="grid grid-cols-1 gap-3 p-4">{content}</div> };
}

function Verdict({ copy, unlocked }: { copy: SubmissionSummary; unlocked: boolean }): ReactNode {
  if (copy.checking) return <Notice tone="neutral">Vérification en cours…</Notice>;
  return (
    <>
      {!unlocked && (
        <p className="text-[0.8125rem] text-muted">
          Voici les vérifications visibles. Les autres, et les points, viendront avec le corrigé.
        </p>
      )}
      <SubmissionReport key={`${unlocked}`} submissionId={copy.id} />
    </>
  );
}

interface ResultsProps {
  runner: CodeRunner;
  draft: Draft;
  onGoToLine: (line: number) => void;
}

function Results({
  runner: { report, source, error },
  draft,
  onGoToLine,
}: ResultsProps): ReactNode {
  const stale = source !== (useAnswer(draft.doc).texts[CODE_KEY] ?? "");
  return (
    <>
      {error && <Notice tone="bad">{error}</Notice>}
      {report ? (
        <ReportView report={report} stale={stale} onGoToLine={onGoToLine} />
      ) : (
        <p className="py-4 text-center text-sm text-muted print:hidden">
          «&nbsp;Exécuter&nbsp;» affiche ici la console et les vérifications visibles. Ces essais ne
          sont pas notés.
        </p>
      )}
    </>
  );
}

/** The editor, above what running or handing in its code gave. */
export function CodePane({
  exerciseId,
  code,
  draft,
  frozen,
  copy,
  handedIn,
  written,
}: CodePaneProps): ReactNode {
  const { sessionId, unlocked } = useStudentStatus();
  const runner = useCodeRunner({ sessionId, exerciseId, runsIn: code.runsIn });
  const editor = useRef<CodeEditorHandle>(null);
  const [choice, setChoice] = useState({ pane: "results", handedIn });
  const [chosenSize, setSize] = useState<PanelSize>();
  const selected = choice.handedIn === handedIn ? choice.pane : "copy";

  const size = chosenSize ?? (TALL_PANES.has(selected) ? "large" : "medium");
  const text = textOf(draft.doc, CODE_KEY);
  const isUnlocked = unlocked.includes(exerciseId);
  const { report, running } = runner;
  const markers = useMemo(() => (report ? problemsOf(report) : []), [report]);

  useReportRun(exerciseId, report);

  function select(pane: string): void {
    setChoice({ pane, handedIn });
    if (pane !== selected || size === "closed") setSize(undefined);
  }

  function run(): void {
    select("results");
    void runner.run(text.toJSON());
  }

  // The last two ask the server, so they wait until they are opened.
  const panes = [
    padded(
      "results",
      "Résultats",
      <Results
        runner={runner}
        draft={draft}
        onGoToLine={(line) => editor.current?.goToLine(line)}
      />,
    ),
    written
      ? { id: "written", label: "Partie écrite", content: written, alwaysPrinted: true }
      : undefined,
    runner.play &&
      padded(
        "playground",
        "Simulation",
        <Playground runner={runner} getSource={() => text.toJSON()} />,
      ),
    copy &&
      padded(
        "copy",
        "Copie rendue",
        selected === "copy" && <Verdict copy={copy} unlocked={isUnlocked} />,
      ),
    isUnlocked
      ? padded(
          "comparison",
          "Comparaison",
          selected === "comparison" && <Comparison sessionId={sessionId} exerciseId={exerciseId} />,
        )
      : undefined,
  ].filter((pane) => pane !== undefined);

  const isIdle = !chosenSize && selected === "results" && !report && !runner.error;
  return (
    <>
      <div className="h-[70dvh] min-h-0 split:h-auto split:min-h-24 split:flex-1 print:h-auto">
        <CodeEditor
          ref={editor}
          text={text}
          awareness={draft.awareness}
          typings={code.typings}
          label="Votre code"
          readOnly={frozen}
          markers={markers}
          onRun={run}
        />
      </div>
      <div
        className={clsx("flex min-h-0 flex-col border-t print:block", !isIdle && PANEL_SIZES[size])}
      >
        <PaneTabs label="Essais" panes={panes} selected={selected} onSelect={select}>
          <PanelSizeButtons size={size} onChange={setSize} />
          <Button aria-disabled={running} aria-busy={running} onClick={run}>
            <Play className="text-accent" /> Exécuter
          </Button>
        </PaneTabs>
      </div>
    </>
  );
}
