import { setTimeout as delay } from "node:timers/promises";
import { db } from "@/server/db/client";
import { REFERENCE } from "@/tests/fixtures/resilience/corpus";
import { SLOW_BUILT_IN } from "@/tests/fixtures/resilience/runaways";
import { submitCode } from "@/tests/fixtures/resilience/submit-code";
import { makeClass } from "@/tests/support/factories";
import { startServer } from "@/tests/support/server";

const RUNAWAYS = 10;

/** Ten answers that only the wall clock can stop, then a sound one, while someone loads a page. */
export async function measureCrowdedQueue(): Promise<Record<string, number>> {
  const server = await startServer();
  try {
    const loadPage = async (): Promise<number> => {
      const start = performance.now();
      await (await fetch(`${server.localUrl}/connexion`)).text();
      return performance.now() - start;
    };
    await loadPage();
    const { students } = await makeClass({ students: RUNAWAYS + 1 });
    for (const [index, student] of students.entries())
      await submitCode(student, index < RUNAWAYS ? SLOW_BUILT_IN : REFERENCE);

    const start = performance.now();
    const figures = { crowdedSlowestPageMs: 0, crowdedSoundVerdictMs: 0, crowdedAllVerdictsMs: 0 };
    const count = (checkState: "pending" | "done"): Promise<number> =>
      db().submission.count({ where: { checkState } });
    while ((await count("pending")) > 0) {
      figures.crowdedSlowestPageMs = Math.max(figures.crowdedSlowestPageMs, await loadPage());
      figures.crowdedAllVerdictsMs = performance.now() - start;
      if ((await count("done")) === 0) figures.crowdedSoundVerdictMs = figures.crowdedAllVerdictsMs;
      await delay(100);
    }
    if ((await count("done")) !== 1)
      throw new Error("The sound answer, and it alone, should have a mark");
    return figures;
  } finally {
    await server.remove();
  }
}
