import type { Column, Field, FormPart, TableField } from "@/domain/content/fields";
import { type Answer, cellKey } from "./answer";
import { isBlank, rowsOf, type TableRow } from "./table-rows";

/** A field or a column that holds one value. */
export type Question = Exclude<Field, TableField> | Column;
export type ChoiceQuestion = Extract<Question, { kind: "choice" }>;

/** The labels of the options chosen, in the form's order. */
export function chosenLabels(question: ChoiceQuestion, key: string, answer: Answer): string[] {
  const chosen = answer.choices[key] ?? [];
  return question.options.filter(({ id }) => chosen.includes(id)).map(({ label }) => label);
}

export function isAnswered(question: Question, key: string, answer: Answer): boolean {
  if (question.kind === "choice") return chosenLabels(question, key, answer).length > 0;
  return !isBlank(answer.texts[key]) || (question.kind === "diagram" && !!answer.photos[key]);
}

export function isRowStarted(table: TableField, rowId: string, answer: Answer): boolean {
  return table.columns.some((column) =>
    isAnswered(column, cellKey(table.id, rowId, column.id), answer),
  );
}

/** The rows that a reader cares about: the spare blank rows of a growing table are left out. */
export function meaningfulRows(table: TableField, parts: FormPart[], answer: Answer): TableRow[] {
  const rows = rowsOf(table, parts, answer);
  if (table.rows.kind !== "growing") return rows;
  return rows.filter((row) => isRowStarted(table, row.id, answer));
}
