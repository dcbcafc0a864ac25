import { expect, test } from "vitest";
import { acceptRerun } from "@/server/checks/accept-rerun";
import { checkSubmission } from "@/server/checks/check-submission";
import { listChecksStandings } from "@/server/checks/list-checks-standings";
import { previewRerun } from "@/server/checks/preview-rerun";
import { readComparison } from "@/server/checks/read-comparison";
import { readReport } from "@/server/checks/read-report";
import { readVisibleChecks } from "@/server/checks/read-visible-checks";
import { runVisibleChecks } from "@/server/checks/run-visible-checks";
import { db } from "@/server/db/client";
import { BREAKER_INSIDE, edited, REFERENCE } from "../../fixtures/resilience/corpus";
import { FAULTS } from "../../fixtures/resilience/faults";
import { MARKED_BY_OLD_CHECKS, submitCode } from "../../fixtures/resilience/submit-code";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";

useFreshDatabase();

const HIDDEN = /hidden|criteria|policy|invalid_input|rate_limit|unavailable|Contrepartie/;

test("hidden results reach a student with the corrigé, and not before", async () => {
  const { sessionId, students, instructor, advanceTo } = await makeClass({ students: 1 });
  const [student] = students;
  const ref = { sessionId, exerciseId: "resilience" };
  const source = edited(
    BREAKER_INSIDE,
    [
      "lastError = describe(error);",
      "lastError = describe(error); console.log(error?.code, task);",
    ],
    ["!isRetryable(error) || ", ""],
  );
  const { id: submissionId } = await submitCode(student!, source);
  expect(await readReport(student!, { submissionId })).toBeNull();
  await checkSubmission(submissionId);
  await advanceTo("debriefed");

  const early = await readReport(student!, { submissionId });
  expect(early?.checks.length).toBeGreaterThan(10);
  expect(JSON.stringify(early)).not.toMatch(HIDDEN);
  expect((await readVisibleChecks(student!, ref)).code).not.toMatch(HIDDEN);
  await expect(readComparison(student!, ref)).rejects.toMatchObject({ code: "forbidden" });
  const full = await readReport(instructor, { submissionId });
  expect(full).toMatchObject({ criteria: [{ id: "retry", score: 3 }, {}, {}, {}] });

  await advanceTo("unlocked");
  expect(await readReport(student!, { submissionId })).toEqual(full);
  expect(await readComparison(student!, ref)).toMatchObject({
    own: { source, report: full },
    reference: { source: REFERENCE, report: { status: "graded" } },
  });
});

test("a re-run shows the marks that would move, and moves them only once accepted", async () => {
  const { sessionId, students, instructor } = await makeClass();
  const ref = { sessionId, exerciseId: "resilience" };
  const wronged = await submitCode(students[0]!, REFERENCE, MARKED_BY_OLD_CHECKS);
  await submitCode(
    students[1]!,
    edited(BREAKER_INSIDE, ...FAULTS.retry!["no retry"]!),
    MARKED_BY_OLD_CHECKS,
  );
  const outdated = async () => (await listChecksStandings(instructor, sessionId))[0]?.outdated;

  const preview = await previewRerun(instructor, ref);
  expect(preview).toMatchObject({
    unchanged: 1,
    moves: [{ name: "Alice Aubert", before: { checked: 1300 }, after: { checked: 1800 } }],
  });
  await expect(acceptRerun(instructor, { ...ref, checksHash: "old" })).rejects.toMatchObject({
    code: "conflict",
  });
  expect(await outdated()).toBe(2);

  await acceptRerun(instructor, { ...ref, checksHash: preview.checksHash });
  expect(await outdated()).toBe(0);
  expect(await readReport(instructor, { submissionId: wronged.id })).toMatchObject({
    checksHash: preview.checksHash,
  });
  expect((await previewRerun(instructor, ref)).moves).toEqual([]);
  expect(await db().auditEvent.count({ where: { action: "checks.rerun" } })).toBe(1);
});

test("a second run on the server is refused to its author alone, until the first is over", async () => {
  const { sessionId, students } = await makeClass({ moduleId: "handoff" });
  const input = { sessionId, exerciseId: "chaine", source: "" };
  const [author, other] = [students[0]!, students[1]!];
  const outcomes = await Promise.all(
    [author, author, other].map((student) =>
      runVisibleChecks(student, input).then(
        ({ status }) => status,
        ({ code }) => code as string,
      ),
    ),
  );
  expect(outcomes.slice(0, 2).toSorted()).toEqual(["graded", "too_many"]);
  expect(outcomes[2]).toBe("graded");
  expect((await runVisibleChecks(author, input)).status).toBe("graded");
});
