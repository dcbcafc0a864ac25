import { Check, Lightbulb, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { formatOutOf } from "@/domain/grading/mark-labels";
import { toHundredths } from "@/domain/grading/points";
import { ADVICE, type CheckResult, type Report, type ScoredReport } from "@/domain/reports/report";
import { Disclosure } from "./disclosure";
import { TraceView } from "./trace-view";

function Verdict({ passed, criterion }: CheckResult): ReactNode {
  const [Icon, colour, label] = passed
    ? [Check, "text-ok", "Réussi"]
    : criterion === ADVICE
      ? [Lightbulb, "text-warn", "Conseil"]
      : [X, "text-bad", "Échoué"];
  return (
    <>
      <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${colour}`} />
      <span className="sr-only">{label}&nbsp;: </span>
    </>
  );
}

function CheckItem({
  check,
  report,
  startsOpen,
}: {
  check: CheckResult;
  report: Report;
  startsOpen: boolean;
}): ReactNode {
  const scenario = report.scenarios.find(({ id }) => id === check.scenario);
  return (
    <Disclosure
      startsOpen={startsOpen}
      summary={
        <>
          <Verdict {...check} />
          <span className="min-w-0">
            {check.title} {check.hidden && <Badge>cachée</Badge>}
          </span>
        </>
      }
    >
      {check.message && (
        <p
          className={`rounded-md px-3 py-2 wrap-anywhere ${check.criterion === ADVICE ? "bg-warn-soft text-warn" : "bg-bad-soft text-bad"}`}
        >
          {check.message}
        </p>
      )}
      {check.explanation && <p className="text-muted">{check.explanation}</p>}
      {scenario?.trace && <p className="font-medium">Scénario&nbsp;: {scenario.title}</p>}
      <TraceView trace={scenario?.trace} />
    </Disclosure>
  );
}

/** The checks by criterion, with the first failure open. */
export function CheckList({ report }: { report: Report | ScoredReport }): ReactNode {
  const criteria = new Set([
    ...Object.keys(report.headings),
    ...report.checks.map(({ criterion }) => criterion),
  ]);
  const groups = [...criteria]
    .map((id) => ({ id, checks: report.checks.filter(({ criterion }) => criterion === id) }))
    .filter(({ checks }) => checks.length > 0);
  const firstFailure = groups.flatMap(({ checks }) => checks).find(({ passed }) => !passed);

  return groups.map(({ id, checks }) => {
    const score =
      "criteria" in report ? report.criteria.find((criterion) => criterion.id === id) : undefined;
    const heading = report.headings[id] ?? id;
    return (
      <div key={id}>
        <p className="flex justify-between gap-2 border-b pb-1 font-medium">
          {heading}
          {score && (
            <span className="tabular-nums">
              {formatOutOf(toHundredths(score.score), toHundredths(score.max))}
            </span>
          )}
        </p>
        <ul aria-label={heading} className="mt-1">
          {checks.map((check) => (
            <li key={`${check.id}/${check === firstFailure}`}>
              <CheckItem check={check} report={report} startsOpen={check === firstFailure} />
            </li>
          ))}
        </ul>
      </div>
    );
  });
}
