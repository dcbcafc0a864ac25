import { LRUCache } from "lru-cache";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { CheckGroups, CheckOutcome, CheckTitle } from "@/components/report/check-groups";
import { ProblemList } from "@/components/report/problem-list";
import { type CheckResult, problemsOf, type Report } from "@/domain/reports/report";

/** A check that passes reads the same in every copy. */
const rendered = new LRUCache<string, string, CheckResult>({
  max: 1000,
  memoMethod: (_key, _stale, { context: check }) =>
    renderToStaticMarkup(
      <>
        <p className="-ml-5.5 flex gap-1.5">
          <CheckTitle {...check} />
        </p>
        <CheckOutcome {...check} />
      </>,
    ),
});

/** Every check laid open, for a file that runs no script. */
export function CheckResults({ report }: { report: Report }): ReactNode {
  return (
    <section className="mt-6 space-y-3 text-sm">
      <h3 className="text-base font-semibold">Vérifications automatiques</h3>
      <ProblemList problems={problemsOf(report)} />
      <CheckGroups report={report}>
        {(check) => (
          <div
            className="break-inside-avoid space-y-1 py-1.5 pl-5.5"
            dangerouslySetInnerHTML={{
              __html: rendered.memo(JSON.stringify(check), { context: check }),
            }}
          />
        )}
      </CheckGroups>
    </section>
  );
}
