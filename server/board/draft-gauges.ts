import { setImmediate as yieldToRequests } from "node:timers/promises";
import { shareFilled } from "@/domain/answers/completion";
import type { PublicExercise } from "@/domain/content/module";
import { db } from "../db/client";
import { currentAnswer } from "../drafts/loaded-draft";

/** A class of thirty is measured whole each time. In a lecture hall, drafts wait their turn. */
const MEASURED_AT_ONCE = 20;
const FIRST_MEASURED_AT_ONCE = 300;
/** A save's time is taken before its commit, and maybe on another machine. */
const OVERLAP_MS = 2000;

export interface Gauge {
  id: string;
  teamId: string;
  exerciseId: string;
  lastSeq: number;
  editedAt: Date;
  filled: number | null;
}

/** How much each draft of a session holds. It follows the drafts' rows, so it costs a keystroke nothing. */
export class DraftGauges {
  /** By team, then by exercise. */
  readonly byTeam = new Map<string, Map<string, Gauge>>();
  /** Longest waiting first. */
  readonly #stale = new Set<Gauge>();
  #since = new Date(0);

  async refresh(sessionId: string, exercises: PublicExercise[]): Promise<void> {
    const asked = Date.now();
    const rows = await db().draft.findMany({
      where: { team: { sessionId, members: { some: {} } }, editedAt: { gte: this.#since } },
      select: { id: true, teamId: true, exerciseId: true, lastSeq: true, editedAt: true },
    });
    this.#since = new Date(asked - OVERLAP_MS);
    for (const row of rows) {
      const gauges = this.byTeam.get(row.teamId) ?? new Map<string, Gauge>();
      const known = gauges.get(row.exerciseId);
      if (known?.lastSeq === row.lastSeq) continue;
      const gauge = Object.assign(known ?? { filled: null }, row);
      this.byTeam.set(row.teamId, gauges.set(row.exerciseId, gauge));
      this.#stale.add(gauge);
    }

    const stale = [...this.#stale];
    const due = [
      ...stale.filter(({ filled }) => filled === null).slice(0, FIRST_MEASURED_AT_ONCE),
      ...stale.filter(({ filled }) => filled !== null).slice(0, MEASURED_AT_ONCE),
    ];
    for (const gauge of due) {
      this.#stale.delete(gauge);
      const exercise = exercises.find(({ id }) => id === gauge.exerciseId);
      if (!exercise) continue;
      gauge.filled = Math.round(
        100 * shareFilled(exercise, (await currentAnswer(gauge.id)).answer),
      );
      await yieldToRequests();
    }
  }
}
