"use client";

import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import {
  ADVICE,
  type ConsoleLine,
  problemsOf,
  type Report,
  type ScoredReport,
} from "@/domain/reports/report";
import { CheckList } from "./check-list";
import { ConsoleView } from "./console-view";
import { Disclosure } from "./disclosure";
import { ProblemList } from "./problem-list";
import { ScenarioPicker } from "./scenario-picker";
import { TraceView } from "./trace-view";

function Summary({ report }: { report: Report }): ReactNode {
  if (report.status === "compile_error") return <Badge tone="bad">Le code ne compile pas</Badge>;
  const counted = report.checks.filter(({ criterion }) => criterion !== ADVICE);
  const passed = counted.filter((check) => check.passed).length;
  return (
    <>
      {counted.length > 0 && (
        <Badge tone={passed === counted.length ? "ok" : "warn"}>
          {passed} {passed > 1 ? "vérifications réussies" : "vérification réussie"} sur{" "}
          {counted.length}
        </Badge>
      )}
      {report.status === "limit_exceeded" && <Badge tone="bad">Exécution interrompue</Badge>}
    </>
  );
}

function consoleOf(report: Report): ConsoleLine[] {
  const scenarios = report.scenarios.filter(({ console }) => console.length > 0);
  return [
    ...report.console,
    ...scenarios.flatMap(({ title, console }): ConsoleLine[] => [
      { level: "log", text: `── ${title}` },
      ...console,
    ]),
  ];
}

/** A report: its errors, its checks, its console and what each scenario recorded. */
export function ReportView({
  report,
  stale = false,
  onGoToLine,
}: {
  report: Report | ScoredReport;
  /** The code has changed since. */
  stale?: boolean;
  onGoToLine?: (line: number) => void;
}): ReactNode {
  const lines = consoleOf(report);
  const traced = report.scenarios.filter(({ trace }) => trace);
  return (
    <div className="grid grid-cols-1 gap-3 text-sm">
      <output className="flex flex-wrap gap-2">
        <Summary report={report} />
        {stale && <Badge>Le code a changé depuis</Badge>}
      </output>
      <ProblemList problems={problemsOf(report)} onGoToLine={onGoToLine} />
      {lines.length > 0 && (
        <Disclosure startsOpen summary={<span className="font-medium">Console</span>}>
          <ConsoleView lines={lines} />
        </Disclosure>
      )}
      <CheckList report={report} />
      {traced.length > 0 && (
        <Disclosure
          startsOpen={report.checks.every(({ passed }) => passed)}
          summary={<span className="font-medium">Déroulement des scénarios</span>}
        >
          <ScenarioPicker scenarios={traced}>
            {({ id, trace }) => <TraceView key={id} trace={trace} />}
          </ScenarioPicker>
        </Disclosure>
      )}
    </div>
  );
}
