import type { ConsoleLine, Problem } from "../reports/report";
import type { AgentsTrace } from "./trace";

/** What running one cell of a lesson gave. */
export interface CellRun {
  console: ConsoleLine[];
  problems: Problem[];
  trace?: AgentsTrace;
  /** With a real model: how many more calls this person may make. */
  callsLeft?: number;
}
