import { type Answer, cellKey, emptyAnswer } from "@/domain/answers/answer";
import { fieldsOf, rowsOf, type TableRow } from "@/domain/answers/table-rows";
import type { ChoiceQuestion } from "@/domain/answers/values";
import type { FormPart, TableField } from "@/domain/content/fields";
import type { PublicExercise } from "@/domain/content/module";
import { hasSharedRows } from "@/domain/grading/choices";
import type { Rubric } from "@/domain/grading/rubric";
import { type Bar, type Chart, inGroupsOf, type Slide } from "./slides";

/** `picks` has, for each copy, the options that it chose. */
function chartOf(key: string, title: string, question: ChoiceQuestion, picks: string[][]): Chart {
  const { options } = question;
  return {
    key,
    title,
    total: picks.filter((chosen) => options.some(({ id }) => chosen.includes(id))).length,
    bars: options.map((option) => ({
      ...option,
      count: picks.filter((chosen) => chosen.includes(option.id)).length,
    })),
  };
}

/** The rows that the table has when every cell that it may derive from is filled. */
function possibleRows(table: TableField, parts: FormPart[]): TableRow[] {
  const full = emptyAnswer();
  for (const source of fieldsOf(parts).filter((field) => field.kind === "table")) {
    for (const row of rowsOf(source, parts, emptyAnswer()))
      for (const { id } of source.columns) full.texts[cellKey(source.id, row.id, id)] = row.id + id;
  }
  return rowsOf(table, parts, full);
}

/** A chart for each row that copies share. Where students add the rows, one chart for the column. */
function columnCharts(
  table: TableField,
  column: ChoiceQuestion,
  parts: FormPart[],
  answers: Answer[],
): Chart[] {
  const keyOf = (row: TableRow): string => cellKey(table.id, row.id, column.id);
  // Through `rowsOf`, since a choice may remain in a row that its copy no longer has.
  const copies = answers.map(
    (answer) =>
      new Map(
        rowsOf(table, parts, answer).map((row) => [row.id, answer.choices[keyOf(row)] ?? []]),
      ),
  );
  if (!hasSharedRows(table, parts)) {
    const picks = copies.map((rows) => [...rows.values()].flat());
    return [chartOf(`${table.id}/${column.id}`, column.label, column, picks)];
  }
  return possibleRows(table, parts).map((row) => {
    const picks = copies.map((rows) => rows.get(row.id) ?? []);
    return chartOf(keyOf(row), row.label, column, picks);
  });
}

/** Charts by heading. Questions that bear the same label, as in cases A, B and C, sit side by side. */
function chartsOf(parts: FormPart[], answers: Answer[]): Map<string, Chart[]> {
  const groups = new Map<string, Chart[]>();
  const add = (heading: string, charts: Chart[]): void => {
    const answered = charts.filter(({ total }) => total > 0);
    groups.set(heading, [...(groups.get(heading) ?? []), ...answered]);
  };
  for (const part of parts) {
    for (const field of part.fields) {
      if (field.kind === "choice") {
        const picks = answers.map((answer) => answer.choices[field.id] ?? []);
        add(field.label, [chartOf(field.id, part.title, field, picks)]);
      }
      if (field.kind !== "table") continue;
      for (const column of field.columns.filter((each) => each.kind === "choice")) {
        const heading = `${part.title} · ${column.label}`;
        add(heading, columnCharts(field, column, parts, answers));
      }
    }
  }
  return groups;
}

function slidesOf(exerciseId: string, title: string, charts: Chart[]): Slide[] {
  const perSlide = charts.every(({ bars }) => bars.length <= 3) ? 6 : 3;
  const groups = inGroupsOf(perSlide, charts);
  return groups.map((group) => ({ kind: "charts", exerciseId, title, charts: group }));
}

/** How the class split on each choice of the form. */
export function choiceSlides({ id, parts }: PublicExercise, answers: Answer[]): Slide[] {
  return [...chartsOf(parts, answers)].flatMap(([title, charts]) => slidesOf(id, title, charts));
}

function verdictOf({ parts }: Rubric, key: string, optionId: string): Bar["verdict"] {
  const tied = parts
    .flatMap(({ items }) => items)
    .filter(({ proposedBy }) => proposedBy?.key === key && proposedBy.options.includes(optionId));
  if (tied.length === 0) return undefined;
  return tied.some(({ points }) => points < 0) ? "penalised" : "rewarded";
}

/** The same charts, for the choices that the rubric has a view on. */
export function verdictSlides(
  exercise: PublicExercise,
  answers: Answer[],
  rubric: Rubric,
): Slide[] {
  return [...chartsOf(exercise.parts, answers)].flatMap(([title, charts]) => {
    const judged = charts
      .map((chart) => ({
        ...chart,
        bars: chart.bars.map((bar) => ({ ...bar, verdict: verdictOf(rubric, chart.key, bar.id) })),
      }))
      .filter(({ bars }) => bars.some(({ verdict }) => verdict));
    return slidesOf(exercise.id, title, judged);
  });
}
