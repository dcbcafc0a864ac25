import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyMarks, withCap, withItem } from "@/domain/grading/edit-marks";
import { mergeMarks, sameMarks } from "@/domain/grading/merge-marks";
import { anyMarks, SEED } from "./examples";

const base = emptyMarks();

test("two graders on different parts both keep their work", () => {
  const mine = {
    ...withItem(base, "essay", "e0", true),
    notes: [{ id: "n1", authorId: "a", text: "Oui" }],
  };
  const theirs = {
    ...withCap(withItem(base, "mixed", "comment", true), "cap9", true),
    comment: "Bien.",
  };
  expect(mergeMarks(base, mine, theirs)).toMatchObject({
    conflict: false,
    marks: {
      parts: { essay: { ticked: ["e0"] }, mixed: { ticked: ["comment"] } },
      caps: ["cap9"],
      notes: [{ text: "Oui" }],
      comment: "Bien.",
    },
  });
});

test("two graders on one part, or on the comment, are in conflict", () => {
  const ticking = (id: string) => withItem(base, "essay", id, true);
  expect(mergeMarks(base, ticking("e0"), ticking("e1")).conflict).toBe(true);
  expect(mergeMarks(base, { ...base, comment: "Oui" }, { ...base, comment: "Non" }).conflict).toBe(
    true,
  );
});

test("a change made on one side only, or on both alike, goes through whole", () => {
  fc.assert(
    fc.property(anyMarks, anyMarks, (was, now) => {
      for (const merged of [
        mergeMarks(was, now, was),
        mergeMarks(was, was, now),
        mergeMarks(was, now, now),
      ]) {
        expect(merged.conflict).toBe(false);
        expect(sameMarks(merged.marks, now)).toBe(true);
      }
    }),
    SEED,
  );
});

test("who saves first matters exactly when a conflict is reported", () => {
  fc.assert(
    fc.property(anyMarks, anyMarks, anyMarks, (was, a, b) => {
      const [first, second] = [mergeMarks(was, a, b), mergeMarks(was, b, a)];
      expect(first.conflict).toBe(!sameMarks(first.marks, second.marks));
    }),
    SEED,
  );
});
