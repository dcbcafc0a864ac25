export interface Timer {
  id: number;
  due: number;
  /** Set for an interval. */
  every?: number;
}

/** What `Date.now()` says when the virtual clock is at 0. */
export const EPOCH = Date.UTC(2026, 0, 5, 9);
const LONGEST_DELAY = 2 ** 31 - 1;

/** Virtual time, and the timers that wait on it. */
export class Clock {
  now = 0;
  /** How far the date is ahead of `now`. */
  lead = 0;
  /** The next to fire comes last. */
  private timers: Timer[] = [];

  copy(): Clock {
    return Object.assign(new Clock(), { now: this.now, lead: this.lead, timers: [...this.timers] });
  }

  /** As in Node, a delay that is nil or senseless lasts 1 ms. */
  set(id: number, ms: number, repeats: boolean): void {
    const delay = ms > 0 && ms <= LONGEST_DELAY ? ms : 1;
    const due = this.now + delay;
    let [low, high] = [0, this.timers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.timers[middle] as Timer).due > due) low = middle + 1;
      else high = middle;
    }
    this.timers.splice(low, 0, { id, due, every: repeats ? delay : undefined });
  }

  clear(id: number): void {
    this.timers = this.timers.filter((timer) => timer.id !== id);
  }

  /** The date and the long timers gain `ms` at once. Timers due within half of it keep their pace. */
  leap(ms: number): void {
    this.lead += ms;
    this.timers = this.timers
      .map((timer) =>
        timer.due - this.now > ms / 2
          ? { ...timer, due: Math.max(this.now, timer.due - ms) }
          : timer,
      )
      .sort((one, other) => other.due - one.due);
  }

  hasTimeoutBy(limit: number): boolean {
    return this.timers.some(({ every, due }) => every === undefined && due <= limit);
  }

  /** Moves on to the next timer, unless it falls after `limit`. */
  next(limit: number): Timer | undefined {
    const timer = this.timers.at(-1);
    if (!timer || timer.due > limit) return undefined;
    this.timers.pop();
    this.now = timer.due;
    if (timer.every !== undefined) this.set(timer.id, timer.every, true);
    return timer;
  }
}
