import { Piscina } from "piscina";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkSubmission } from "@/server/checks/check-submission";
import * as pool from "@/server/checks/pool";
import { startGrader } from "@/server/checks/queue";
import { readReport } from "@/server/checks/read-report";
import { db } from "@/server/db/client";
import { events } from "@/server/events";
import { log } from "@/server/log";
import { REFERENCE, STARTER } from "../../fixtures/resilience/corpus";
import { submitCode } from "../../fixtures/resilience/submit-code";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { eventually } from "../../support/live";

useFreshDatabase();

function listen() {
  const checked: string[] = [];
  const note = ({ id }: { id: string }) => checked.push(id);
  events.on("submissionChecked", note);
  onTestFinished(() => {
    events.off("submissionChecked", note);
    vi.restoreAllMocks();
  });
  return checked;
}

const stateOf = async (id: string) =>
  (await db().submission.findUniqueOrThrow({ where: { id } })).checkState;

test("what was pending at start is graded, one run a team, so that a long backlog holds up nobody", async () => {
  const { students } = await makeClass();
  const backlog = [];
  for (let count = 0; count < 6; count++)
    backlog.push((await submitCode(students[0]!, "// greedy\n(")).id);
  const other = await submitCode(students[1]!, "(");
  const checked = listen();
  const { runInPool } = pool;
  let running = 0;
  let most = 0;
  vi.spyOn(pool, "runInPool").mockImplementation(async (name, task) => {
    if (!task.source.includes("greedy")) return runInPool(name, task);
    most = Math.max(most, ++running);
    // Held until the other team has its verdict, which must not wait for this one.
    await eventually(() => expect(checked).toContain(other.id));
    return runInPool(name, task).finally(() => running--);
  });

  const stop = await startGrader();
  await eventually(() => expect(checked).toHaveLength(7));
  await stop();
  expect(most).toBe(1);
  expect(checked.toSorted()).toEqual([other.id, ...backlog].toSorted());
});

test("a submission checked twice at once is stored and announced once", async () => {
  const { students } = await makeClass();
  const { id } = await submitCode(students[0]!, STARTER);
  const checked = listen();
  await Promise.all([checkSubmission(id), checkSubmission(id)]);
  expect([checked, await stateOf(id)]).toEqual([[id], "done"]);
});

test("a worker that is killed loses nothing, and one that always dies gives no mark", async () => {
  const { students, instructor } = await makeClass();
  const [once, always] = [
    await submitCode(students[0]!, REFERENCE),
    await submitCode(students[1]!, STARTER),
  ];
  listen();
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  await pool.startPool();
  vi.spyOn(Piscina.prototype, "run").mockImplementationOnce(function (this: Piscina, ...args) {
    const running = this.run(...args);
    for (const thread of this.threads) void thread.terminate();
    return running;
  });
  await checkSubmission(once.id);
  expect(logged.mock.calls[0]?.[0]).toMatchObject({
    err: { message: expect.stringContaining("worker exited") },
  });
  const report = await readReport(instructor, { submissionId: once.id });
  expect(report).toMatchObject({ criteria: [5, 5, 4, 4].map((score) => ({ score })) });

  vi.spyOn(pool, "runInPool").mockRejectedValue(new Error("worker exited with code: 1"));
  await checkSubmission(always.id);
  expect([await stateOf(once.id), await stateOf(always.id)]).toEqual(["done", "review"]);
});
