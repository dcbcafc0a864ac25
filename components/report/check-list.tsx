import type { ReactNode } from "react";
import type { Report } from "@/domain/reports/report";
import { CheckGroups, CheckOutcome, CheckTitle } from "./check-groups";
import { Disclosure } from "./disclosure";
import { TraceView } from "./trace-view";

/** The checks with their scenarios, the first failure open. */
export function CheckList({ report }: { report: Report }): ReactNode {
  return (
    <CheckGroups report={report}>
      {(check, isFirstFailure) => {
        const scenario = report.scenarios.find(({ id }) => id === check.scenario);
        return (
          <Disclosure startsOpen={isFirstFailure} summary={<CheckTitle {...check} />}>
            <CheckOutcome {...check} />
            {scenario?.trace && <p className="font-medium">Scénario&nbsp;: {scenario.title}</p>}
            <TraceView trace={scenario?.trace} />
          </Disclosure>
        );
      }}
    </CheckGroups>
  );
}
