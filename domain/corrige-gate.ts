import { GRACE_MS } from "./phases";

/** Where one student stands in one session. */
export interface Standing {
  /** Their team's deadline has not passed. */
  timeRunning: boolean;
  /** They have one of these exercises open, or still to come, in another session. */
  sitsItElsewhere: boolean;
  /** Their team handed something in. */
  present: boolean;
  absenceExcused: boolean;
}

export interface Release {
  restitutionHeld: boolean;
  unlocked: boolean;
}

export type Barrier =
  | "restitution_pending"
  | "locked"
  | "time_running"
  | "sits_elsewhere"
  | "absent";

/** The one rule for corrigés, rubrics, solutions, hidden checks and grades. Null lets the student in. */
export function corrigeBarrier(release: Release, standing: Standing): Barrier | null {
  if (!release.restitutionHeld) return "restitution_pending";
  if (!release.unlocked) return "locked";
  return personalBarrier(standing);
}

/**
 * Whether a deadline still holds a corrigé back. One that falls after the restitution does so for
 * its grace too, or the solution could be read and sent back in time.
 */
export function holdsCorrige(
  deadline: Date | null,
  restitutionHeldAt: Date | null,
  now: Date,
): boolean {
  if (!deadline) return true;
  return +now < +deadline + (restitutionHeldAt && deadline > restitutionHeldAt ? GRACE_MS : 0);
}

/** What would still hold this student back once a corrigé is unlocked. */
export function personalBarrier(standing: Standing): Barrier | null {
  if (standing.timeRunning) return "time_running";
  if (standing.sitsItElsewhere) return "sits_elsewhere";
  if (!standing.present && !standing.absenceExcused) return "absent";
  return null;
}

export const BARRIER_MESSAGES: Record<Barrier, string> = {
  restitution_pending: "Les corrigés seront disponibles après la restitution.",
  locked: "Votre enseignant n’a pas encore déverrouillé ce corrigé.",
  time_running: "Les corrigés seront disponibles une fois votre temps écoulé.",
  sits_elsewhere:
    "Vous retrouverez ces exercices dans une autre séance : les corrigés seront disponibles ensuite.",
  absent:
    "Vous n’avez rien rendu : votre enseignant peut vous proposer un rattrapage, ou vous ouvrir les corrigés.",
};
