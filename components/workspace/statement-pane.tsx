import { Printer } from "lucide-react";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { Button } from "@/components/ui/button";
import { buttonClass } from "@/components/ui/button-class";
import { Prose } from "@/components/ui/prose";
import { callAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import type { CorrigeView, ExerciseSheet } from "@/domain/class-view";
import { isRunning } from "@/domain/phases";
import { Loaded } from "./loaded";
import { type Pane, PaneTabs } from "./pane-tabs";
import { useLoaded } from "./use-loaded";

const CodeView = dynamic(async () => (await import("@/components/answers/code-view")).CodeView);

export interface StatementPaneProps {
  sheet: ExerciseSheet;
  readCorrige: Action<CorrigeView>;
}

function Handout({
  kicker,
  title,
  children,
}: {
  kicker: string;
  title?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto max-w-2xl px-4 py-6 sm:px-6 print:max-w-none print:p-0">
      <p className="mb-1 text-[0.8125rem] font-medium text-muted">{kicker}</p>
      {title && <h1 className="mb-5 text-xl font-semibold tracking-tight text-balance">{title}</h1>}
      {children}
    </div>
  );
}

/** Asked for only when its tab is opened, so that an unlock does not make a whole class ask at once. */
function Corrige({ sheet: { exercise }, readCorrige }: StatementPaneProps): ReactNode {
  const { sessionId } = useStudentStatus();
  const result = useLoaded(exercise.id, () =>
    callAction(readCorrige, { sessionId, exerciseId: exercise.id }),
  );
  return (
    <Loaded result={result}>
      {({ html, solution }) => (
        <>
          <Prose html={html} />
          {solution && (
            <>
              <h2 className="mt-7 mb-3 text-lg font-semibold">Solution de référence</h2>
              <CodeView source={solution} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

export function StatementPane({ sheet, readCorrige }: StatementPaneProps): ReactNode {
  const { exercise, number, statementHtml, introHtml } = sheet;
  const { phase, unlocked } = useStudentStatus();
  const [selected, select] = useState(useSearchParams().has("corrige") ? "corrige" : "statement");
  const guidance = exercise.minutes ? ` · environ ${exercise.minutes}\u00a0min` : "";

  const panes: Pane[] = [
    {
      id: "statement",
      label: "Énoncé",
      content: (
        <Handout kicker={`Exercice\u00a0${number}${guidance}`} title={exercise.title}>
          <Prose html={statementHtml} />
        </Handout>
      ),
    },
  ];
  if (introHtml) {
    const content = (
      <Handout kicker="Rappel">
        <Prose html={introHtml} />
      </Handout>
    );
    panes.push({ id: "reminder", label: "Rappel", content });
  }
  if (unlocked.includes(exercise.id)) {
    const content = selected === "corrige" && (
      <Handout kicker={`Corrigé de l’exercice\u00a0${number}`} title={exercise.title}>
        <Corrige sheet={sheet} readCorrige={readCorrige} />
      </Handout>
    );
    panes.push({ id: "corrige", label: "Corrigé", content, isNews: true });
  }

  return (
    <section
      aria-label="Sujet"
      className="flex min-h-0 min-w-0 flex-col border-b bg-surface split:border-r split:border-b-0 print:block print:border-0"
    >
      <PaneTabs label="Sujet" panes={panes} selected={selected} onSelect={select}>
        <a
          href="#reponse"
          className={`${buttonClass({ variant: "quiet", size: "sm" })} split:not-focus:sr-only`}
        >
          Aller à la réponse
        </a>
        <Button
          variant="quiet"
          size="sm"
          aria-label="Imprimer"
          title="Imprimer"
          onClick={() => print()}
        >
          <Printer />
        </Button>
      </PaneTabs>
      {isRunning(phase) && (
        <p className="border-t px-4 py-1 text-xs text-muted sm:px-6 print:hidden">
          Vos enseignants peuvent consulter votre brouillon pendant la séance.
        </p>
      )}
    </section>
  );
}
