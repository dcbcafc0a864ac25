import { gradeInFolder } from "@/server/checks/grade-answer";
import { EXERCISE } from "@/tests/fixtures/resilience/corpus";
import {
  COUNTED_RUNAWAYS,
  inEachMission,
  SLOW_BUILT_IN,
  STALLS_THE_COMPILER,
} from "@/tests/fixtures/resilience/runaways";

async function slowest(sources: string[]): Promise<number> {
  let longest = 0;
  for (const source of sources) {
    const start = performance.now();
    const { full } = await gradeInFolder(EXERCISE, source);
    if (full.status !== "limit_exceeded") throw new Error(`This answer was not stopped: ${source}`);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

/** From a runaway answer to its verdict. The wall clock's figure includes the second try. */
export async function measureContainment(): Promise<Record<string, number>> {
  return {
    slowestCountedLimitMs: await slowest(COUNTED_RUNAWAYS.map(([, code]) => inEachMission(code))),
    slowestWallClockMs: await slowest([SLOW_BUILT_IN, STALLS_THE_COMPILER]),
  };
}
