import type { TimelineTrace } from "@/domain/reports/timeline";

export interface Scale {
  /** The least width, in pixels, at which every call can be seen. */
  width: number;
  /** From 0 to 1. */
  position: (at: number) => number;
}

const PIXELS_PER_ROOT_SECOND = 24;
const LEAST_WIDTH = 360;

/** Each gap between two events takes the square root of its length, so that 50 ms and 30 s both show. */
export function scaleOf({ calls, missions, states, letters, duration }: TimelineTrace): Scale {
  const instants = [...calls, ...missions].flatMap(({ start, end }) => [start, end]);
  const sorted = [
    ...new Set([0, duration, ...instants, ...[...states, ...letters].map(({ at }) => at)]),
  ].sort((a, b) => a - b);
  const offsets = new Map<number, number>();
  let total = 0;
  for (const [index, at] of sorted.entries()) {
    total += Math.sqrt((at - (sorted[index - 1] ?? at)) / 1000) * PIXELS_PER_ROOT_SECOND;
    offsets.set(at, total);
  }
  return {
    width: Math.max(total, LEAST_WIDTH),
    position: (at) => (offsets.get(at) ?? 0) / (total || 1),
  };
}
