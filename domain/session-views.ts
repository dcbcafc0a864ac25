import type { AccountLine } from "./accounts";
import type { Barrier } from "./corrige-gate";
import type { Phase, WorkPhase } from "./phases";

export interface SessionLine {
  id: string;
  title: string;
  moduleTitle: string;
  phase: Phase;
  startsAt: Date;
  durationMinutes: number;
  timeZone: string;
  archived: boolean;
}

/** Epoch milliseconds on the server's clock. */
export interface ClockView {
  phase: Phase;
  now: number;
  opensAt: number | null;
  deadline: number | null;
  timeZone: string;
}

export interface SessionOverview extends SessionLine {
  clock: ClockView;
  inPairs: boolean;
  restitutionAt: Date | null;
  instructors: string[];
  /** Null once it no longer works. */
  joinCode: string | null;
  joinAddress: string;
  students: number;
  teams: number;
  exercises: { id: string; title: string; handedIn: number; unlocked: boolean }[];
  /** How many students each barrier would hold back, were every corrigé unlocked. */
  heldBack: Partial<Record<Barrier, number>>;
}

export interface StudentLine extends AccountLine {
  group: string | null;
  joinedByCode: boolean;
  phase: WorkPhase;
  extraMinutes: number;
  /** Set when it is not the class's. */
  ownDeadline: Date | null;
  present: boolean;
  /** Why they would not get an unlocked corrigé. */
  barrier: Barrier | null;
  canGetTime: boolean;
}

export interface SessionChoices {
  modules: { id: string; title: string; minutes: number }[];
  staff: { id: string; name: string; email: string }[];
  timeZones: string[];
}
