import { partMarksOf } from "./edit-marks";
import type { Marks } from "./marks";
import { FULL_MARK, type Hundredths, type Rubric } from "./rubric";
import { type CopyScore, sum } from "./score-copy";

export const BIN_WIDTH: Hundredths = 200;

export interface Distribution {
  count: number;
  mean: Hundredths;
  median: Hundredths;
  /** How many marks in [0, 2[, [2, 4[ … [18, 20]. */
  bins: number[];
}

export interface Rate {
  id: string;
  label: string;
  /** A penalty or a cap: the fewer the better. */
  penalty: boolean;
  count: number;
  outOf: number;
}

export interface RateGroup {
  title: string;
  rates: Rate[];
}

function mean(values: Hundredths[]): Hundredths {
  return Math.round(sum(values) / values.length);
}

export function distributionOf(marks: Hundredths[]): Distribution | null {
  if (marks.length === 0) return null;
  const middle = marks
    .toSorted((a, b) => a - b)
    .slice(Math.floor((marks.length - 1) / 2), Math.floor(marks.length / 2) + 1);
  const binOf = (mark: Hundredths): number => Math.floor(Math.min(mark, FULL_MARK - 1) / BIN_WIDTH);
  const bins = Array.from(
    { length: FULL_MARK / BIN_WIDTH },
    (_, bin) => marks.filter((mark) => binOf(mark) === bin).length,
  );
  return { count: marks.length, mean: mean(marks), median: mean(middle), bins };
}

function rate<T>(
  entry: Omit<Rate, "count" | "outOf">,
  among: T[],
  meets: (one: T) => boolean,
): Rate {
  return { ...entry, count: among.filter(meets).length, outOf: among.length };
}

/** A part whose points were typed says nothing of its items, so it is left out of their rates. */
export function successRates(
  rubric: Rubric,
  copies: { marks: Marks; score: CopyScore }[],
): RateGroup[] {
  const groups = rubric.parts.map(({ id, title, checked, items }, index): RateGroup => {
    const itemised = copies
      .filter(({ score }) => score.parts[index]?.state === "graded")
      .map(({ marks }) => partMarksOf(marks, id))
      .filter(({ typed }) => typed === undefined);
    const rates = items.map((item) =>
      rate({ id: item.id, label: item.label, penalty: item.points < 0 }, itemised, (part) =>
        part.ticked.includes(item.id),
      ),
    );
    if (!checked) return { title, rates };
    const earned = copies
      .map(
        ({ marks, score }) =>
          partMarksOf(marks, id).override?.points ?? score.parts[index]?.checked,
      )
      .filter((points) => typeof points === "number");
    const entry = {
      id: `${id}/checked`,
      label: "Toutes les vérifications réussies",
      penalty: false,
    };
    return { title, rates: [rate(entry, earned, (points) => points >= checked.max), ...rates] };
  });
  const graded = copies.filter(({ score }) => score.state === "graded");
  const caps = rubric.caps.map(({ id, label }) =>
    rate({ id, label, penalty: true }, graded, ({ marks }) => marks.caps.includes(id)),
  );
  return [...groups, { title: "Plafonds", rates: caps }].filter(({ rates }) => rates.length > 0);
}
