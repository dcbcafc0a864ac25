"use client";

import type { ReactNode } from "react";
import type { Report } from "@/domain/reports/report";
import { Fetched } from "./fetched";
import { ReportView } from "./report-view";

/** The server's report on a submission. Change its `key` to load it again, as after an unlock. */
export function SubmissionReport({ submissionId }: { submissionId: string }): ReactNode {
  return (
    <Fetched<Report>
      path={`/api/submissions/${submissionId}/report`}
      waiting="Vérification en cours…"
    >
      {(report) => <ReportView report={report} />}
    </Fetched>
  );
}
