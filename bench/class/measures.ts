type Timing = "save" | "partner" | "page" | "receipt" | "verdict" | "board";

/** What one part of the run saw. Each delay counts from when its request was due, not sent. */
export class Measures {
  readonly errors: string[] = [];
  readonly #delays = new Map<Timing, number[]>();

  record(timing: Timing, dueAt: number): void {
    const delays = this.#delays.get(timing) ?? [];
    this.#delays.set(timing, delays);
    delays.push(performance.now() - dueAt);
  }

  count(timing: Timing): number {
    return this.#delays.get(timing)?.length ?? 0;
  }

  /** Null if nothing was measured. */
  percentile(timing: Timing, share: number): number | null {
    const sorted = (this.#delays.get(timing) ?? []).toSorted((a, b) => a - b);
    const delay = sorted[Math.ceil(sorted.length * share) - 1];
    return delay === undefined ? null : Math.round(delay * 10) / 10;
  }
}
