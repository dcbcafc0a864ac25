import type { Trace } from "./report";

// Times are virtual milliseconds from the start of the scenario, and missions count from 1.

export interface TimelineMission {
  number: number;
  start: number;
  end: number;
  outcome: "complete" | "degraded" | "rejected" | "pending";
  correlationId?: string;
}

export interface TimelineCall {
  lane: string;
  mission: number;
  start: number;
  end: number;
  /** Absent when the call succeeded. */
  error?: string;
}

export interface TimelineLetter {
  lane: string;
  mission: number;
  at: number;
  detail: string;
}

export interface TimelineLog {
  at: number;
  text: string;
  /** The mission whose correlation ID the line holds. */
  mission?: number;
}

export type BreakerState = "closed" | "open" | "half_open" | "unknown";

/** What an orchestrator did, as seen from outside its code. */
export interface TimelineTrace extends Trace {
  kind: "timeline";
  duration: number;
  lanes: string[];
  missions: TimelineMission[];
  calls: TimelineCall[];
  states: { at: number; state: BreakerState }[];
  letters: TimelineLetter[];
  logs: TimelineLog[];
  /** Says what was left out to keep the trace small. */
  note?: string;
  summary?: { label: string; value: number }[];
}

export interface PlaygroundSettings {
  /** From 0 to 1. */
  failureRate: number;
  /** Every call fails from the first second to the second. */
  outage: [from: number, to: number];
  seed: number;
}
