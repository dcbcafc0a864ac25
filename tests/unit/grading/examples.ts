import fc from "fast-check";
import type { Marks } from "@/domain/grading/marks";
import type { Rubric } from "@/domain/grading/rubric";
import type { CheckedCopy } from "@/domain/grading/score-copy";

export const SEED = { seed: 6, numRuns: 300 };

export const rubric: Rubric = {
  parts: [
    {
      id: "essay",
      title: "Rédaction",
      max: 1000,
      items: [
        ...[120, 200, 160, 120, 200, 160, 40].map((points, i) => ({
          id: `e${i}`,
          label: `Idée ${i}`,
          points,
        })),
        { id: "bonus", label: "Bonus", points: 100 },
        { id: "penalty", label: "Contresens", points: -200 },
      ],
    },
    {
      id: "mixed",
      title: "Reprise",
      max: 600,
      checked: { criterion: "retry", max: 500 },
      items: [{ id: "comment", label: "Commentaire", points: 100 }],
    },
    { id: "auto", title: "File", max: 400, checked: { criterion: "dlq", max: 400 }, items: [] },
  ],
  caps: [
    { id: "cap9", label: "Tout en P1", max: 900 },
    { id: "cap5", label: "Hors sujet", max: 500 },
  ],
};

export const IDEAS = ["e0", "e1", "e2", "e3", "e4", "e5", "e6"];

export function copyScoring(retry: number, dlq: number): CheckedCopy {
  const criteria = [
    { id: "retry", score: retry, max: 5 },
    { id: "dlq", score: dlq, max: 4 },
  ];
  return { id: "copy", checkState: "done", criteria };
}

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const anyPoints = fc.integer({ min: -3000, max: 3000 });
const anyPart = fc.record({
  ticked: fc.subarray(["bonus", "comment", ...IDEAS, "penalty", "removed"]),
  typed: maybe(anyPoints),
  override: maybe(fc.record({ points: anyPoints, reason: fc.constant("motif") })),
  validatedOn: fc.constantFrom("copy", "copy", "older", undefined),
});

export const anyMarks: fc.Arbitrary<Marks> = fc.record({
  parts: fc.dictionary(fc.constantFrom("essay", "mixed", "auto"), anyPart),
  caps: fc.subarray(["cap5", "cap9"]),
  notes: fc.uniqueArray(
    fc.record({
      id: fc.constantFrom("n1", "n2", "n3"),
      authorId: fc.constant("me"),
      text: fc.constantFrom("a", "b"),
    }),
    { selector: (note) => note.id },
  ),
  comment: fc.constantFrom("", "Bien.", "À revoir."),
});
