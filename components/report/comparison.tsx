"use client";

import type { ReactNode } from "react";
import { CodeView } from "@/components/answers/code-view";
import type { ComparedCode, ReportedCode } from "@/domain/reports/views";
import { Fetched } from "./fetched";
import { ScenarioPicker } from "./scenario-picker";
import { TraceView } from "./trace-view";

function Sides({
  code,
  children,
}: {
  code: ComparedCode;
  children: (side: ReportedCode, title: string) => ReactNode;
}): ReactNode {
  const sides = [
    { title: "Votre code", side: code.own },
    { title: "Solution de référence", side: code.reference },
  ];
  return (
    <div className={`grid grid-cols-1 items-start gap-4 ${code.own ? "@3xl:grid-cols-2" : ""}`}>
      {sides.map(
        ({ title, side }) =>
          side && (
            <figure key={title} className="grid min-w-0 grid-cols-1 gap-2">
              <figcaption className="font-medium">{title}</figcaption>
              {children(side, title)}
            </figure>
          ),
      )}
    </div>
  );
}

function Compared({ code }: { code: ComparedCode }): ReactNode {
  const scenarios = code.reference.report?.scenarios.filter(({ trace }) => trace) ?? [];
  const firstFailure = code.own?.report?.checks.find(({ passed }) => !passed);
  return (
    <div className="@container grid grid-cols-1 gap-4 text-sm">
      <Sides code={code}>
        {({ source }, title) => (
          <section
            aria-label={title}
            tabIndex={0}
            className="max-h-[70vh] overflow-y-auto rounded-lg print:max-h-none"
          >
            <CodeView source={source} />
          </section>
        )}
      </Sides>
      <ScenarioPicker scenarios={scenarios} initial={firstFailure?.scenario}>
        {({ id }) => (
          <Sides code={code}>
            {({ report }) => {
              const trace = report?.scenarios.find((scenario) => scenario.id === id)?.trace;
              return trace ? (
                <TraceView key={id} trace={trace} />
              ) : (
                <p className="text-muted">Ce scénario n’a pas été joué avec ce code.</p>
              );
            }}
          </Sides>
        )}
      </ScenarioPicker>
    </div>
  );
}

/** Once the corrigé is unlocked: the reference beside the copy that counts, and what each did. */
export function Comparison({
  sessionId,
  exerciseId,
}: {
  sessionId: string;
  exerciseId: string;
}): ReactNode {
  return (
    <Fetched<ComparedCode>
      path={`/api/sessions/${sessionId}/comparison/${exerciseId}`}
      waiting="Chargement de la solution de référence…"
    >
      {(code) => <Compared code={code} />}
    </Fetched>
  );
}
