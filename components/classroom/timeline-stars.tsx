"use client";

import type { ReactNode } from "react";
import { Fetched } from "@/components/report/fetched";
import { ScenarioPicker } from "@/components/report/scenario-picker";
import { TraceView } from "@/components/report/trace-view";
import type { Report } from "@/domain/reports/report";
import type { StarRef } from "@/domain/restitution/stars";
import { StarButton } from "./star-button";

/** A copy's timelines, each of which can be starred. */
export function TimelineStars(copy: StarRef & { submissionId: string }): ReactNode {
  return (
    <Fetched<Report>
      path={`/api/submissions/${copy.submissionId}/report`}
      waiting="Vérification en cours…"
    >
      {({ scenarios }) =>
        scenarios.some(({ trace }) => trace) ? (
          <div className="grid grid-cols-1 gap-3">
            <ScenarioPicker scenarios={scenarios.filter(({ trace }) => trace)}>
              {({ id, trace }) => (
                <div key={id}>
                  <p className="text-right">
                    <StarButton {...copy} scenarioId={id} subject="cette chronologie" />
                  </p>
                  <TraceView trace={trace} />
                </div>
              )}
            </ScenarioPicker>
          </div>
        ) : (
          <p className="text-muted">Cette copie n’a produit aucune chronologie.</p>
        )
      }
    </Fetched>
  );
}
