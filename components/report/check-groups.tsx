import { Check, Lightbulb, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/notice";
import { formatOutOf } from "@/domain/grading/mark-labels";
import { toHundredths } from "@/domain/grading/points";
import { ADVICE, type CheckResult, type Report, type ScoredReport } from "@/domain/reports/report";

export function CheckTitle({ passed, criterion, title, hidden }: CheckResult): ReactNode {
  const [Icon, colour, label] = passed
    ? [Check, "text-ok", "Réussi"]
    : criterion === ADVICE
      ? [Lightbulb, "text-warn", "Conseil"]
      : [X, "text-bad", "Échoué"];
  return (
    <>
      <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${colour}`} />
      <span className="sr-only">{label}&nbsp;: </span>
      <span className="min-w-0">
        {title} {hidden && <Badge>cachée</Badge>}
      </span>
    </>
  );
}

export function CheckOutcome({ criterion, message, explanation }: CheckResult): ReactNode {
  return (
    <>
      {message && (
        <p
          className={`rounded-md px-3 py-2 wrap-anywhere ${criterion === ADVICE ? "bg-warn-soft text-warn" : "bg-bad-soft text-bad"}`}
        >
          {message}
        </p>
      )}
      {explanation && <p className="text-muted">{explanation}</p>}
    </>
  );
}

/** The checks by criterion, each criterion with its points if the report has them. */
export function CheckGroups({
  report,
  children,
}: {
  report: Report | ScoredReport;
  children: (check: CheckResult, isFirstFailure: boolean) => ReactNode;
}): ReactNode {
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
              {children(check, check === firstFailure)}
            </li>
          ))}
        </ul>
      </div>
    );
  });
}
