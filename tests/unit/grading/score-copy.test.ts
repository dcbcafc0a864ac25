import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyMarks, finishedMarks, withItem, withPart } from "@/domain/grading/edit-marks";
import { scoreCopy } from "@/domain/grading/score-copy";
import { anyMarks, copyScoring, IDEAS, rubric, SEED } from "./examples";

const copy = copyScoring(3.5, 4);
const finished = (...ticked: string[]) => finishedMarks(rubric, "copy", ticked);
const partPoints = (marks = finished(), scored = copy) =>
  scoreCopy(rubric, marks, scored).parts.map((part) => part.points);

test("1,2 + 2 + 1,6 + 1,2 + 2 + 1,6 + 0,4 is 10", () => {
  expect(partPoints(finished(...IDEAS))).toEqual([1000, 350, 400]);
});

test("a bonus or a penalty never takes a part out of its bounds", () => {
  expect(partPoints(finished(...IDEAS, "bonus"))[0]).toBe(1000);
  expect(partPoints(finished("e0", "penalty"))[0]).toBe(0);
});

test("a penalty costs its full price even beside a bonus that the part had no room for", () => {
  expect(partPoints(finished(...IDEAS, "bonus", "penalty"))[0]).toBe(800);
});

test("the lowest ticked cap holds the total, and is named only when it bites", () => {
  expect(scoreCopy(rubric, finished(...IDEAS, "cap9", "cap5"), copy)).toMatchObject({
    points: 500,
    cap: { id: "cap5" },
  });
  expect(scoreCopy(rubric, finished("cap9"), copy)).toMatchObject({ points: 750, cap: null });
});

test("typed points replace the items and leave the checked points alone", () => {
  const marks = withPart(withPart(finished("e0"), "essay", { typed: 725 }), "mixed", { typed: 50 });
  expect(partPoints(marks)).toEqual([725, 400, 400]);
  expect(partPoints(withItem(marks, "essay", "e1", true))[0]).toBe(320);
});

test("an override replaces the checked points, which stay known", () => {
  const marks = withPart(finished("comment"), "mixed", {
    override: { points: 500, reason: "Juste" },
  });
  expect(scoreCopy(rubric, marks, copy).parts[1]).toMatchObject({ points: 600, checked: 350 });
});

test("checked points follow the share that the rubric gives them", () => {
  const part = {
    id: "auto",
    title: "File",
    max: 2000,
    checked: { criterion: "retry", max: 2000 },
    items: [],
  };
  expect(scoreCopy({ parts: [part], caps: [] }, emptyMarks(), copyScoring(1.15, 0))).toMatchObject({
    state: "graded",
    points: 460,
  });
});

test("an untouched copy is not graded, whereas one validated with nothing ticked is a 0", () => {
  const states = scoreCopy(rubric, emptyMarks(), copy).parts.map((part) => part.state);
  expect(states).toEqual(["to_grade", "to_grade", "graded"]);
  expect(scoreCopy(rubric, finished(), copyScoring(0, 0))).toMatchObject({
    state: "graded",
    points: 0,
  });
});

test.each(["pending", "review"] as const)(
  "a %s run gives no mark until each checked part is overridden",
  (checkState) => {
    const unsure = { ...copy, checkState };
    const override = { points: 100, reason: "Lu à la main" };
    const half = withPart(finished(), "mixed", { override });
    expect(scoreCopy(rubric, half, unsure).state).toBe("to_grade");
    expect(scoreCopy(rubric, withPart(half, "auto", { override }), unsure)).toMatchObject({
      state: "graded",
      points: 200,
    });
  },
);

test("a criterion that the report lacks is not a 0", () => {
  expect(scoreCopy(rubric, finished(), { ...copy, criteria: [] }).state).toBe("to_grade");
});

test("a newer submission flags what a grader had validated, and not what is purely checked", () => {
  const score = scoreCopy(rubric, finished("e0"), { ...copy, id: "newer" });
  expect(score.state).toBe("resubmitted");
  expect(score.parts.map((part) => part.state)).toEqual(["resubmitted", "resubmitted", "graded"]);
});

test("any marks give whole hundredths within every bound", () => {
  const anyScore = fc.double({ min: -1, max: 9, noNaN: true });
  fc.assert(
    fc.property(anyMarks, anyScore, anyScore, (marks, retry, dlq) => {
      const score = scoreCopy(rubric, marks, copyScoring(retry, dlq));
      const limits = rubric.caps.filter(({ id }) => marks.caps.includes(id)).map(({ max }) => max);
      score.parts.forEach(({ points }, index) => {
        expect(Number.isInteger(points) && points >= 0 && points <= rubric.parts[index]!.max).toBe(
          true,
        );
      });
      expect(score.points).toBe(
        Math.min(
          score.parts.reduce((a, b) => a + b.points, 0),
          ...limits,
        ),
      );
    }),
    SEED,
  );
});

test("ticking an item never lowers a total, and ticking a penalty never raises it", () => {
  fc.assert(
    fc.property(anyMarks, fc.constantFrom(...rubric.parts[0]!.items), (marks, item) => {
      const total = (ticked: boolean) =>
        scoreCopy(rubric, withItem(marks, "essay", item.id, ticked), copy).points;
      expect((total(true) - total(false)) * Math.sign(item.points)).toBeGreaterThan(-1);
    }),
    SEED,
  );
});
