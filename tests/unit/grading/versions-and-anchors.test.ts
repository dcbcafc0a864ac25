import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyAnswer } from "@/domain/answers/answer";
import { anchorAtLine, lineOf } from "@/domain/grading/anchors";
import type { SubmissionFacts } from "@/domain/grading/counted-submission";
import { lateVersion, shownVersions } from "@/domain/grading/versions";
import { SEED } from "./examples";

const code = (source: string) => ({ ...emptyAnswer(), texts: { code: source } });

test("a note made on a line is shown under that line", () => {
  const lines = fc.array(fc.constantFrom("", "}", "  return x;"), { minLength: 1 });
  fc.assert(
    fc.property(lines, fc.nat(), (source, pick) => {
      const [answer, line] = [code(source.join("\n")), (pick % source.length) + 1];
      return lineOf(answer, anchorAtLine(answer, line)!) === line;
    }),
    SEED,
  );
});

test("a note is never pinned to a line that has changed, or that does not exist", () => {
  const anchor = anchorAtLine(code("a();\nb();"), 2)!;
  expect(lineOf(code("a();\nc();\nb();"), anchor)).toBeNull();
  expect([0, 3].map((line) => anchorAtLine(code("a();\nb();"), line))).toEqual([null, null]);
});

function shown(...copies: [kind: SubmissionFacts["kind"], score: number][]) {
  const submissions = copies.map(([kind, score], draftSeq) => ({
    id: `${kind}${draftSeq}`,
    kind,
    draftSeq,
    acceptedAt: null,
    checkState: "done" as const,
    criteriaJson: JSON.stringify([{ id: "retry", score, max: 5 }]),
  }));
  return shownVersions(submissions).map(({ id }) => id);
}

test("the grader sees the automatic copy and the one handed in, the one that counts first", () => {
  expect(shown(["manual", 1], ["manual", 3], ["automatic", 4])).toEqual(["automatic2", "manual1"]);
  expect(shown(["manual", 3], ["automatic", 0], ["late", 5])).toEqual([
    "manual0",
    "automatic1",
    "late2",
  ]);
});

test("copies that a later submission has replaced are not shown", () => {
  expect(shown(["automatic", 5], ["late", 5], ["manual", 1])).toEqual(["manual2"]);
});

test("a late version no longer waits once its text has been handed in", () => {
  const copy = { draftSeq: 4, acceptedAt: null, checkState: "none", criteriaJson: null } as const;
  const late: SubmissionFacts = { ...copy, kind: "late" };
  expect(lateVersion([late])).toBe(late);
  expect(lateVersion([late, { ...copy, kind: "manual" }])).toBeUndefined();
});
