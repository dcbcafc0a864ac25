import { expect, test } from "vitest";
import { problemsOf } from "@/domain/reports/report";
import { gradeInFolder } from "@/server/checks/grade-answer";
import { BREAKER_INSIDE, edited, EXERCISE, REFERENCE } from "../../fixtures/resilience/corpus";
import {
  COUNTED_RUNAWAYS,
  inEachMission,
  STALLS_THE_COMPILER,
} from "../../fixtures/resilience/runaways";
import { gradeHere, lostCriteria, scoreOf } from "./in-process";

test.each(COUNTED_RUNAWAYS)("a counted limit ends %s", async (_, code, message) => {
  const { full } = await gradeHere(inEachMission(code));
  expect([full.status, scoreOf(full)]).toEqual(["limit_exceeded", 0]);
  expect(problemsOf(full)[0]?.message).toMatch(message);
  expect(JSON.stringify(full).length).toBeLessThan(1_000_000);
});

test("a runaway top level ends the run, and leaves the next answer whole", async () => {
  const { full } = await gradeHere(`${REFERENCE}\nfor (const all = []; ; ) all.push([all]);`);
  expect([full.status, scoreOf(full)]).toEqual(["limit_exceeded", 0]);
  expect(scoreOf((await gradeHere(REFERENCE)).full)).toBe(18);
});

const onHiddenError = (code: string) =>
  edited(BREAKER_INSIDE, [
    "lastError = describe(error);",
    `lastError = describe(error); if (lastError === "socket timeout") { ${code} }`,
  ]);

test("a scenario that is stopped fails, the others count, and the visible report knows nothing of it", async () => {
  const { visible, full } = await gradeHere(onHiddenError('console.log("vu"); for (;;);'));
  expect([full.status, lostCriteria(full)]).toEqual(["limit_exceeded", ["retry"]]);
  expect(visible).toEqual((await gradeHere(BREAKER_INSIDE)).visible);
});

test("the wall clock ends what counting misses, gives no mark, and holds up no other answer", async () => {
  const [stalled, hidden, sound] = await Promise.all(
    [
      STALLS_THE_COMPILER,
      onHiddenError("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"),
      REFERENCE,
    ].map((source) => gradeInFolder(EXERCISE, source)),
  );
  expect(stalled).toMatchObject({ needsReview: true, visible: { status: "limit_exceeded" } });
  expect(stalled?.full.criteria.map(({ max }) => max)).toEqual([5, 5, 4, 4]);
  expect(hidden).toMatchObject({
    needsReview: true,
    visible: { status: "graded" },
    full: { status: "limit_exceeded" },
  });
  expect(sound).toEqual(await gradeHere(REFERENCE));
});
