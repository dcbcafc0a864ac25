import type { ReactNode } from "react";
import { AgentsTraceView } from "@/components/agents/agents-trace-view";
import type { AgentsTrace } from "@/domain/agents/trace";
import type { Trace } from "@/domain/reports/report";
import type { TimelineTrace } from "@/domain/reports/timeline";
import { Timeline } from "./timeline/timeline";

/** Draws what a scenario recorded. A kind that it does not know shows nothing. */
export function TraceView({ trace }: { trace: Trace | undefined }): ReactNode {
  if (trace?.kind === "timeline") return <Timeline trace={trace as TimelineTrace} />;
  if (trace?.kind === "agents") return <AgentsTraceView trace={trace as AgentsTrace} />;
  return null;
}
