import type { Problem, Scenario } from "@/domain/reports/report";

// What a scenario records, on the host. Times are virtual milliseconds.

export const AGENTS = ["analyste", "enrichisseur", "redacteurNotes"] as const;
export type AgentName = (typeof AGENTS)[number];
export type Criterion = "retry" | "breaker" | "degradation" | "dlq" | "advice";

/** How a call fails. */
export interface Fault {
  as: "AgentError" | "Error" | "value";
  /** Its name in messages and on the timeline. */
  label: string;
  code?: string;
  message?: string;
  value?: unknown;
  /** Thrown by `run` itself, with no promise. */
  atOnce?: boolean;
  retryable?: boolean;
}

export const TIMEOUT: Fault = {
  as: "AgentError",
  label: "timeout",
  code: "timeout",
  message: "l’agent n’a pas répondu dans le délai",
  retryable: true,
};

/** Decides an agent's `attempt`-th call of a mission, from 1. No fault means success. */
export type Behaviour = (attempt: number) => Fault | undefined;
export type Behaviours = Partial<Record<AgentName, Behaviour>>;

export interface Call {
  agent: AgentName;
  task: string;
  start: number;
  end: number;
  fault?: Fault;
  /** What it returns when it succeeds: no two calls return the same. */
  content: string;
}

// What the answer reports is untrusted: a field of the wrong type is absent.

export interface Letter {
  at: number;
  task?: string;
  agent?: string;
  correlationId?: string;
  attempts?: number;
  lastError?: string;
  checkpointRef?: string;
}

export interface Result {
  correlationId?: string;
  complete?: boolean;
  warning?: string;
  sections: { key?: string; agent?: string; content?: string }[];
}

export interface Mission {
  number: number;
  orchestrator: number;
  task: string;
  behaviours: Behaviours;
  start: number;
  end?: number;
  /** Absent when it was rejected, or has not ended. */
  result?: Result;
  calls: Call[];
  letters: Letter[];
}

export interface LogLine {
  at: number;
  text: string;
  /** The missions under way when it was written. */
  during: Mission[];
}

export interface Run {
  scenario: Scenario;
  /** The one criterion that fails if the scenario is stopped. */
  criterion: Criterion;
  stopped?: Problem;
  /** When its script began. */
  origin: number;
  missions: Mission[];
  logs: LogLine[];
  /** Each change in what `circuitState()` says. */
  states: { at: number; state: string }[];
}

export function callsTo(mission: Mission, agent: AgentName = "enrichisseur"): Call[] {
  return mission.calls.filter((call) => call.agent === agent);
}

export function waitsBetween(calls: Call[]): number[] {
  return calls.slice(1).map((call, index) => call.start - (calls[index] as Call).end);
}

export function stateAt(run: Run, at: number): string | undefined {
  return run.states.findLast((change) => change.at <= at)?.state;
}

export function openings(run: Run): number[] {
  return run.states.filter(({ state }) => state === "open").map(({ at }) => at);
}

/** When the mission and all of its calls were over. */
export function lastInstant(mission: Mission): number {
  return mission.calls.reduce((last, { end }) => Math.max(last, end), mission.end ?? mission.start);
}

/** Whether the breaker said that it could refuse one of this mission's attempts. */
export function metBreaker(run: Run, mission: Mission): boolean {
  const end = lastInstant(mission);
  const changes = run.states.filter(({ at }) => at > mission.start && at <= end);
  const states = [stateAt(run, mission.start), ...changes.map(({ state }) => state)];
  return states.some((state) => state === "open" || state === "half_open");
}

/** A rejected mission returns no ID, but its dead letters may hold it. */
export function correlationIdOf({ result, letters }: Mission): string | undefined {
  return (result ? result.correlationId : letters[0]?.correlationId) || undefined;
}

/** Whether a line holds a mission's ID, and not merely as a part of another's. */
export function holdsIdOf(run: Run, mission: Mission, line: string): boolean {
  const id = correlationIdOf(mission);
  if (!id || !line.includes(id)) return false;
  return run.missions
    .map((other) => correlationIdOf(other) ?? "")
    .filter((other) => other.length > id.length && other.includes(id))
    .reduce((rest, longer) => rest.replaceAll(longer, "\n"), line)
    .includes(id);
}
