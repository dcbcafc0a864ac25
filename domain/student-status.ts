import type { Barrier } from "./corrige-gate";
import type { WorkPhase } from "./phases";

/** All that a student's screen must follow live. Times are epoch milliseconds on the server's clock. */
export interface StudentStatus {
  teamId: string;
  phase: WorkPhase;
  now: number;
  opensAt: number | null;
  /** While paused, the time left stays at `deadline - now`. */
  deadline: number | null;
  /** The exercises whose corrigé this student may read. */
  unlocked: string[];
  /** Why the other corrigés are withheld. */
  barrier: Barrier | null;
  gradesVisible: boolean;
}
