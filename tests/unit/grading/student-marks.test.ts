import fc from "fast-check";
import { expect, test } from "vitest";
import type { PartState } from "@/domain/grading/score-copy";
import { distributionOf } from "@/domain/grading/statistics";
import { type ExerciseWork, studentMarks } from "@/domain/grading/student-marks";
import { SEED } from "./examples";

const blank: ExerciseWork = { score: null, weight: 1 };
const scored = (points: number, state: PartState = "graded"): ExerciseWork => ({
  score: { state, points, parts: [], cap: null },
  weight: 1,
});

test("someone who handed in nothing is absent, not 0", () => {
  const absent = { state: "absent", points: null };
  expect(studentMarks([blank, blank])).toEqual({ exercises: [absent, absent], module: absent });
});

test("for someone present, a blank exercise counts 0 in the mean", () => {
  const marks = studentMarks([scored(1250), blank, scored(1600)]);
  expect(marks.exercises[1]).toEqual({ state: "blank", points: 0 });
  expect(marks.module).toEqual({ state: "graded", points: 950 });
});

test.each(["to_grade", "resubmitted"] as const)(
  "a copy %s leaves the module without a mark",
  (state) => {
    const marks = studentMarks([scored(2000), scored(1500, state)]);
    expect([marks.exercises[1]?.points, marks.module.points]).toEqual([null, null]);
  },
);

test("the mean is rounded half up to a hundredth", () => {
  expect(studentMarks([scored(1001), scored(1000)]).module.points).toBe(1001);
  expect(studentMarks([scored(1000), scored(1000), scored(1001)]).module.points).toBe(1000);
});

test("coefficients weigh the mean, and an exercise at 0 need not be graded", () => {
  const work = [
    { ...scored(2000), weight: 3 },
    scored(1000),
    { ...scored(0, "to_grade"), weight: 0 },
  ];
  expect(studentMarks(work).module.points).toBe(1750);
});

test("an adjustment moves one mark and stays between 0 and 20", () => {
  const adjusted = (points: number) =>
    studentMarks([{ ...scored(1900), adjustment: { points, reason: "Motif" } }]).module.points;
  expect([-250, 300, -2000].map(adjusted)).toEqual([1650, 2000, 0]);
});

const anyMarks = fc.array(fc.integer({ min: 0, max: 2000 }), { minLength: 1 });

test("the module's mark is the nearest hundredth to the exact mean", () => {
  fc.assert(
    fc.property(anyMarks, (marks) => {
      const mean = studentMarks(marks.map((points) => scored(points))).module.points!;
      expect(Number.isInteger(mean)).toBe(true);
      expect(Math.abs(mean * marks.length - marks.reduce((a, b) => a + b))).toBeLessThanOrEqual(
        marks.length / 2,
      );
    }),
    SEED,
  );
});

test("the histogram holds each mark once, 20 in its last bar", () => {
  expect(distributionOf([0, 199, 200, 2000])).toEqual({
    count: 4,
    mean: 600,
    median: 200,
    bins: [2, 1, 0, 0, 0, 0, 0, 0, 0, 1],
  });
  expect(distributionOf([])).toBeNull();
  fc.assert(
    fc.property(
      anyMarks,
      (marks) => distributionOf(marks)?.bins.reduce((a, b) => a + b) === marks.length,
    ),
    SEED,
  );
});
