import { performance } from "node:perf_hooks";
import { afterEach, expect, test, vi } from "vitest";
import { WALL_CLOCK_MS } from "@/sandbox/limits";
import { startWallClock } from "@/server/checks/wall-clock";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** How long a run lasts when its worker and the server's thread get these shares of a processor. */
function stoppedAfter(worker: number, server = 0) {
  vi.useFakeTimers({ now: 0, toFake: ["setInterval", "clearInterval", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now());
  vi.spyOn(process, "cpuUsage").mockImplementation(() => ({
    user: Date.now() * (worker + server) * 1000,
    system: 0,
  }));
  vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({
    active: Date.now() * server,
    idle: 0,
    utilization: server,
  }));
  const clock = startWallClock();
  clock.busy[0] = 1;
  while (!clock.signal.aborted && Date.now() < 60_000) vi.advanceTimersByTime(20);
  clock.stop();
  return Date.now() / WALL_CLOCK_MS;
}

test.each([
  ["an idle machine", 1, 0, 1],
  ["a machine busy with other processes", 0.125, 0, 8],
  ["a server busy with pages", 0.25, 0.75, 4],
])("on %s, an answer gets its whole share of the processor", (_, worker, server, times) => {
  expect(stoppedAfter(worker, server)).toBe(times);
});

test("a run that gets no processor at all still ends", () => {
  expect(stoppedAfter(0)).toBe(20);
});
