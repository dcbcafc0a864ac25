import { type Allowance, type SessionClock, teamPhase } from "@/domain/phases";

export const MAX_TEAM_SIZE = 3;

export const PAIR_DEADLINE_RULE =
  "Si un seul membre a du temps supplémentaire, tout le binôme en profite\u00a0: son heure limite est la plus tardive de celles de ses membres.";

export interface Member extends Allowance {
  corrigeShownAt: Date | null;
}

export type TeamBarrier = "corrige_shown" | "time_over" | "graded";

export const TEAM_BARRIER_LABELS: Record<TeamBarrier, string> = {
  corrige_shown: "Corrigé vu",
  time_over: "Temps écoulé",
  graded: "Correction commencée",
};

/** Why a team can no longer be paired or split. Null when it can. */
export function teamBarrier(
  clock: SessionClock,
  { members, graded }: { members: Member[]; graded: boolean },
  now: Date,
): TeamBarrier | null {
  if (members.some(({ corrigeShownAt }) => corrigeShownAt)) return "corrige_shown";
  if (teamPhase(clock, members, now) === "closed") return "time_over";
  return graded ? "graded" : null;
}
