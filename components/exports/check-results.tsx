import type { ReactNode } from "react";
import { CheckGroups, CheckOutcome, CheckTitle } from "@/components/report/check-groups";
import { ProblemList } from "@/components/report/problem-list";
import { problemsOf, type Report } from "@/domain/reports/report";

/** Every check laid open, for a file that runs no script. */
export function CheckResults({ report }: { report: Report }): ReactNode {
  return (
    <section className="mt-6 space-y-3 text-sm">
      <h3 className="text-base font-semibold">Vérifications automatiques</h3>
      <ProblemList problems={problemsOf(report)} />
      <CheckGroups report={report}>
        {(check) => (
          <div className="break-inside-avoid space-y-1 py-1.5 pl-5.5">
            <p className="-ml-5.5 flex gap-1.5">
              <CheckTitle {...check} />
            </p>
            <CheckOutcome {...check} />
          </div>
        )}
      </CheckGroups>
    </section>
  );
}
