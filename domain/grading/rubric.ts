/** Points are whole hundredths everywhere, so that sums are exact. */
export type Hundredths = number;

export const FULL_MARK: Hundredths = 2000;

export interface RubricItem {
  /** Unique in the rubric, caps included. */
  id: string;
  label: string;
  /** Negative for a penalty. */
  points: Hundredths;
  /** The choice that suggests this item to the grader: a key of `Answer.choices` and its options. */
  proposedBy?: { key: string; options: string[] };
}

export interface RubricPart {
  /** The id of the form part that it marks, when there is one. */
  id: string;
  title: string;
  max: Hundredths;
  /** The share of `max` that comes from a criterion of the report. */
  checked?: { criterion: string; max: Hundredths };
  items: RubricItem[];
}

/** Once ticked, the exercise's total cannot pass `max`. */
export interface RubricCap {
  id: string;
  label: string;
  max: Hundredths;
}

export interface Rubric {
  parts: RubricPart[];
  caps: RubricCap[];
}
