import type { CheckResult, ConsoleLine, Problem, Scenario } from "@/domain/reports/report";

// What an exercise's checks are written against. Types only: everything they use is handed to
// them, so that checks also load from a content directory outside the package.

// oxlint-disable-next-line typescript/no-explicit-any -- each side declares what it sends as JSON
type JsonFunction = (...args: any[]) => any;

export interface GuestTools {
  /** Calls the scenario's host function of that name. It gives a promise when that one does. */
  host: <Result = void>(name: string, ...args: unknown[]) => Result;
  /** A cheaper `setTimeout`, which the answer cannot replace. The callback must not throw. */
  schedule: (callback: () => void, ms: number) => void;
  /** Throws an error that the report shows as it is worded. */
  refuse: (message: string) => never;
  /** The answer's exports, once its code has started. */
  answer: () => Record<string, unknown>;
}

export interface GuestLibrary {
  /** What an answer may import: exports by module name. */
  modules: Record<string, Record<string, unknown>>;
  /** Functions that `Guest.call` reaches and the answer does not. They hide exports of the same name. */
  drivers?: Record<string, JsonFunction>;
  /** Runs each time the answer has nothing left to do at the current instant. */
  onIdle?: () => void;
}

/** Its source is copied into the sandbox, so it may use nothing from outside its own body. */
export type Library = (tools: GuestTools) => GuestLibrary;

/** May throw or reject, which the guest sees as an `Error`. Waiting for a promise is never timed. */
export type HostFunctions = Record<string, JsonFunction>;

export type Outcome<Value = unknown> = { ok: true; value: Value } | { ok: false; problem: Problem };

export interface PendingCall<Value = unknown> {
  outcome?: Outcome<Value>;
}

/** The loaded answer, in one scenario. Passing a limit throws, and ends the scenario. */
export interface Guest {
  /** Virtual milliseconds. */
  readonly now: number;
  /** Calls a driver or an export, and lets time pass until it settles. */
  call<Value>(name: string, ...args: unknown[]): Promise<Outcome<Value>>;
  /** The same without waiting, so that calls can overlap. */
  start<Value>(name: string, ...args: unknown[]): PendingCall<Value>;
  finish<Value>(call: PendingCall<Value>): Promise<Outcome<Value>>;
  advance(ms: number): Promise<void>;
  /** Ends a wait of about `ms` at once, be it a timer or a date to reach. `now` does not move. */
  leap(ms: number): void;
}

export interface ScenarioSetup {
  id: string;
  title: string;
  host?: HostFunctions;
  seed?: number;
}

export interface Played<Value> {
  /** Add a `trace` to it, and list it in the findings. */
  scenario: Scenario;
  /** What the script returned, unless the scenario was stopped. */
  value?: Value;
  /** The limit that stopped it. */
  stopped?: Problem;
}

export interface Answer {
  /** Runs a script on a fresh copy of the answer, whose top-level code has run. */
  play<Value>(
    setup: ScenarioSetup,
    script: (guest: Guest) => Promise<Value>,
  ): Promise<Played<Value>>;
  /** What the top-level code printed and threw, once a scenario has been played. */
  readonly loading: { console: ConsoleLine[]; problems: Problem[] };
}

export interface Findings {
  checks: CheckResult[];
  scenarios: Scenario[];
}

/** Platform code by name, for checks that run on the server alone. */
export type Services = Record<string, () => Promise<unknown>>;

/** The default export of `checks/index.ts`. Students can read all that it imports. */
export interface VisibleChecks {
  library: Library;
  /** The heading of each criterion, in order. */
  headings: Record<string, string>;
  run(answer: Answer, services: Services): Promise<Findings>;
  /** A free run on settings that the student chose. */
  playground?(answer: Answer, settings: never): Promise<Scenario>;
}

/** The same, for checks whose library comes from a service. It is called before any clock starts. */
export type ServerChecks = (services: Services) => Promise<VisibleChecks>;

/** Points that an answer earns when it passes all the listed checks, visible or hidden. */
export interface Award {
  criterion: string;
  points: number;
  checks: string[];
}

/** The default export of `private/checks/index.ts`. */
export interface HiddenChecks {
  awards: Award[];
  run?(answer: Answer, services: Services): Promise<Findings>;
}
