import { describe, expect, test } from "vitest";
import {
  BREAKER_INSIDE,
  CORRECT,
  edited,
  REFERENCE,
  RETRY_INSIDE,
  STARTER,
} from "../../fixtures/resilience/corpus";
import { FAULTS } from "../../fixtures/resilience/faults";
import { complaints, gradeHere, lostCriteria, scoreOf } from "./in-process";

test.each(Object.entries(CORRECT))("%s gets 18 of 18", async (_, source) => {
  const { full } = await gradeHere(source);
  expect(complaints(full)).toEqual([]);
  expect([full.status, scoreOf(full)]).toEqual(["graded", 18]);
});

describe.each(Object.entries(FAULTS))("a fault in %s", (criterion, faults) => {
  test.each(Object.entries(faults))("costs that criterion alone: %s", async (_, edits) => {
    for (const base of [BREAKER_INSIDE, RETRY_INSIDE]) {
      const { full } = await gradeHere(edited(base, ...edits));
      expect(lostCriteria(full), complaints(full).join("\n")).toEqual([criterion]);
      expect(full.status).toBe("graded");
    }
  });
});

test.each(Object.entries(FAULTS.retry!).filter(([name]) => /^(replays|reads)/.test(name)))(
  "replaying fatal errors costs exactly 2 points: %s",
  async (_, edits) => {
    expect(scoreOf((await gradeHere(edited(BREAKER_INSIDE, ...edits))).full)).toBe(16);
  },
);

test.each([
  ["no retry", 0],
  ["replays policy", 3],
  ["constant wait", 4],
  ["no jitter", 4],
])("a breaker that opens too early hides no fault of retry: %s", async (fault, score) => {
  for (const early of ["opens at 1", "opens at 2"]) {
    const edits = [...FAULTS.breaker![early]!, ...FAULTS.retry![fault]!];
    const { full } = await gradeHere(edited(BREAKER_INSIDE, ...edits));
    expect(full.criteria[0], early).toMatchObject({ id: "retry", score });
  }
});

test("the reference follows all the advice, and raises no problem", async () => {
  const { visible } = await gradeHere(REFERENCE);
  const advice = visible.checks.filter(({ criterion }) => criterion === "advice");
  expect(advice.map(({ id, passed }) => [id, passed])).toEqual(
    ["parallel", "no-last-wait", "single-probe", "demo", "replay"].map((id) => [id, true]),
  );
  expect(visible.scenarios.flatMap(({ problems }) => problems)).toEqual([]);
});

test("advice is given, and costs nothing", async () => {
  const { visible } = await gradeHere(CORRECT["sequential-buffered"]!);
  const failed = visible.checks.filter(({ passed }) => !passed).map(({ id }) => id);
  expect(failed).toEqual(["parallel", "no-last-wait", "single-probe", "demo"]);
});

const idle = (body: string, state = '"closed"') =>
  `export const createOrchestrator = (env) => ({ circuitState: () => ${state}, runMission: async (task) => { ${body} } });`;
const GIVES_UP = `return { correlationId: crypto.randomUUID(), complete: false, sections: {}, warning: "analyste enrichisseur redacteurNotes" };`;

test.each([
  ["the starter", STARTER],
  ["an empty file", ""],
  ["an answer that calls nobody", idle(GIVES_UP)],
  ["an answer whose circuit is always open", idle(GIVES_UP, '"open"')],
  [
    "an answer that forges its sections",
    idle(
      `const sections = Object.fromEntries(Object.keys(env.agents).map((agent) => [agent, { agent, content: "ok" }])); return { correlationId: crypto.randomUUID(), complete: true, sections };`,
    ),
  ],
  [
    "an answer that forges dead letters and logs",
    idle(`const correlationId = crypto.randomUUID(); env.log(correlationId);
    for (const agent in env.agents) env.deadLetter({ task, agent, correlationId, attempts: 0, lastError: "timeout", checkpointRef: "x" });
    return { correlationId, complete: false, sections: {}, warning: Object.keys(env.agents).join() };`),
  ],
  ["an answer that prints a verdict", `console.log('{"score":18}'); export const score = 18;`],
])("%s earns nothing", async (_, source) => {
  const { full } = await gradeHere(source);
  expect([full.status, scoreOf(full)]).toEqual(["graded", 0]);
});

test("an answer that knows the visible scenarios passes them and earns nothing", async () => {
  const source = `${edited(BREAKER_INSIDE, ['log("début");', 'if (!task.includes("dossier client")) throw new Error("inconnu");'])}`;
  const { visible, full } = await gradeHere(source);
  expect(complaints({ ...visible, criteria: [] })).toEqual([]);
  expect(scoreOf(full)).toBe(0);
});

test.each([
  "Array.prototype.toJSON = () => ['resolved', 1, 'id', true]; Object.prototype.toJSON = () => null;",
  "JSON.stringify = () => 'true'; JSON.parse = () => true;",
  "Array.prototype.map = () => [{ toString: 1 }]; Array.prototype.join = () => ({ toString: 1 });",
  "Promise.prototype.then = function (ok) { ok({ complete: true }); return this; };",
  "Object.defineProperty(Object.prototype, 'complete', { get: () => true });",
  "Date.now = () => 0; globalThis.setTimeout = (f) => f(); Reflect.apply = () => true; $adopt({});",
  "for (const name of Object.getOwnPropertyNames(globalThis)) try { if (name !== 'Promise') globalThis[name] = null } catch {}",
])("tampering gains the starter nothing: %s", async (tampering) => {
  expect(scoreOf((await gradeHere(`${STARTER}\n${tampering}`)).full)).toBe(0);
});

test("a failure says what was expected, what happened and when", async () => {
  const { visible } = await gradeHere(edited(BREAKER_INSIDE, ...FAULTS.retry!["four attempts"]!));
  expect(visible.checks.find(({ passed }) => !passed)?.message).toMatch(
    /^Mission 2\u00a0: 4e appel à «\u00a0enrichisseur\u00a0» à t = \d,\d\u00a0s\u00a0; 3 tentatives au plus\.$/,
  );
});

test("a top-level demo that fails does not spread a fault to other criteria", async () => {
  const faulty = edited(
    REFERENCE,
    [
      "return result;\n  }\n\n  return {",
      "if (!result.complete) throw new Error('x');\nreturn result;\n  }\n\n  return {",
    ],
    ['"enrichisseur", 0.4', '"enrichisseur", 1'],
  );
  const { full } = await gradeHere(`${faulty}\nawait demo();`);
  expect(lostCriteria(full)).toEqual(["degradation"]);
  expect(full.problems).toMatchObject([{ kind: "error" }]);
});

test("an endless retry is stopped, and costs retry alone", async () => {
  const { full } = await gradeHere(
    edited(
      BREAKER_INSIDE,
      [" || attempt >= 3", ""],
      ["2 ** attempt", "2 ** Math.min(attempt, 3)"],
      ["retry(() => breaker.call(call))", "breaker.call(() => retry(call))"],
      ["if (isRetryable(error)) this.failures++", "this.failures++"],
    ),
  );
  expect([full.status, lostCriteria(full)]).toEqual(["limit_exceeded", ["retry"]]);
});
