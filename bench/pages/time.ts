export type Jobs = Map<string, () => Promise<unknown>>;

/** The median of five runs after a first, or that first alone when it takes over a second. */
export async function time(job: () => Promise<unknown>): Promise<number> {
  const runs: number[] = [];
  while (runs.length < 6 && (runs[0] ?? 0) < 1000) {
    const start = performance.now();
    await job();
    runs.push(performance.now() - start);
  }
  return Math.round(runs.slice(1).sort((a, b) => a - b)[2] ?? runs[0] ?? 0);
}
