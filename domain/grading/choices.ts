import { type Answer, cellKey } from "@/domain/answers/answer";
import { fieldsOf, rowsOf } from "@/domain/answers/table-rows";
import type { ChoiceQuestion } from "@/domain/answers/values";
import type { FormPart, TableField } from "@/domain/content/fields";
import type { Rubric, RubricItem, RubricPart } from "./rubric";

export interface Choice {
  key: string;
  partId: string;
  question: string;
  /** In the form's order. */
  options: { id: string; label: string }[];
}

/** Rows that a student added have random ids, and so match no other copy's. */
export function hasSharedRows({ rows }: TableField, parts: FormPart[]): boolean {
  const source = rows.kind === "derived" && fieldsOf(parts).find(({ id }) => id === rows.from);
  return (source && source.kind === "table" ? source.rows : rows).kind === "fixed";
}

/** The choices that a copy shows. One left behind in a row that no longer exists is not among them. */
export function choicesOf(parts: FormPart[], answer: Answer): Choice[] {
  return parts.flatMap((part) => {
    const choice = (key: string, question: string, { options }: ChoiceQuestion): Choice => ({
      key,
      partId: part.id,
      question,
      options: options.filter(({ id }) => answer.choices[key]?.includes(id)),
    });
    return part.fields.flatMap((field) => {
      if (field.kind === "choice") return choice(field.id, field.label, field);
      if (field.kind !== "table" || !hasSharedRows(field, parts)) return [];
      const columns = field.columns.filter((column) => column.kind === "choice");
      if (columns.length === 0) return [];
      return rowsOf(field, parts, answer).flatMap((row) =>
        columns.map((column) =>
          choice(cellKey(field.id, row.id, column.id), `${row.label} · ${column.label}`, column),
        ),
      );
    });
  });
}

export function isProposed({ proposedBy }: RubricItem, choices: Choice[]): boolean {
  return choices.some(
    ({ key, options }) =>
      key === proposedBy?.key && options.some(({ id }) => proposedBy.options.includes(id)),
  );
}

/** Equal for two copies exactly when they answered this question alike. */
export function groupIdOf({ key, options }: Choice): string {
  return `${key}=${options.map(({ id }) => id).join("+")}`;
}

/** The rubric's part that bears a form part's id, or else any of them. */
export function partsMarking({ parts }: Rubric, formPartId: string): RubricPart[] {
  const named = parts.filter(({ id }) => id === formPartId);
  return named.length > 0 ? named : parts;
}

/** Whether this form asks for any choice by which copies could be grouped. */
export function canBeGrouped(parts: FormPart[]): boolean {
  return fieldsOf(parts).some((field) =>
    field.kind === "table"
      ? hasSharedRows(field, parts) && field.columns.some(({ kind }) => kind === "choice")
      : field.kind === "choice",
  );
}
