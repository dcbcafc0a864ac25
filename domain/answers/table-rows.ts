import type { Field, FormPart, TableField } from "@/domain/content/fields";
import { type Answer, cellKey } from "./answer";

export interface TableRow {
  id: string;
  label: string;
  /** In a derived table: the student's text that made this row. */
  origin?: string;
}

export function fieldsOf(parts: FormPart[]): Field[] {
  return parts.flatMap((part) => part.fields);
}

export function isBlank(text: string | undefined): boolean {
  return !text?.trim();
}

/** Only the letters and digits, so that « Sans objet. » and `sans-objet` are one phrase. */
function bareLetters(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** A table's rows, in order. `parts` is the whole form, where a derived table finds its source. */
export function rowsOf(table: TableField, parts: FormPart[], answer: Answer): TableRow[] {
  const { rows } = table;
  if (rows.kind === "fixed") return rows.items;
  if (rows.kind === "growing") {
    return (answer.rows[table.id] ?? []).map((id, index) => ({ id, label: `Ligne ${index + 1}` }));
  }

  const source = fieldsOf(parts).find((field) => field.id === rows.from);
  if (source?.kind !== "table" || source.rows.kind === "derived") return [];
  const exceptions = new Set(rows.except.map(bareLetters));
  return rowsOf(source, parts, answer).flatMap((row) =>
    source.columns.flatMap((column) => {
      const origin = answer.texts[cellKey(source.id, row.id, column.id)]?.trim();
      if (!origin || exceptions.has(bareLetters(origin))) return [];
      // Named after the cell and not its text, so that rewording the text keeps the row's answers.
      return { id: `${row.id}.${column.id}`, label: `${row.label} · ${column.label}`, origin };
    }),
  );
}

/** What stands above the rows' labels. A growing table's rows are only numbered. */
export function rowHeading(table: TableField): string | undefined {
  return table.rows.kind === "growing" ? undefined : table.rows.heading;
}
