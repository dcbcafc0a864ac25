import type { Field, FormPart } from "@/domain/content/fields";
import type { PublicExercise } from "@/domain/content/module";
import { type Answer, cellKey, CODE_KEY } from "./answer";
import { isBlank } from "./table-rows";
import { isAnswered, meaningfulRows } from "./values";

/** One thing that the student is expected to fill in. */
export interface Slot {
  /** Its key in the answer; a table's id when the table has no row yet. */
  key: string;
  /** Its part's title, and for a cell its table's label. */
  group: string;
  label: string;
  filled: boolean;
}

type Answerable = Pick<PublicExercise, "parts" | "code">;

function slotsOfField(field: Field, partTitle: string, parts: FormPart[], answer: Answer): Slot[] {
  if (field.optional) return [];
  const whole = { key: field.id, group: partTitle, label: field.label };
  if (field.kind !== "table") return [{ ...whole, filled: isAnswered(field, field.id, answer) }];

  const rows = meaningfulRows(field, parts, answer);
  if (rows.length === 0) return [{ ...whole, filled: false }];
  const columns = field.columns.filter((column) => !column.optional);
  return rows.flatMap((row) =>
    columns.map((column) => {
      const key = cellKey(field.id, row.id, column.id);
      const group = `${partTitle} · ${field.label}`;
      const label = field.columns.length > 1 ? `${row.label}, ${column.label}` : row.label;
      return { key, group, label, filled: isAnswered(column, key, answer) };
    }),
  );
}

function slotsOf({ parts, code }: Answerable, answer: Answer): Slot[] {
  const slots = parts.flatMap((part) =>
    part.fields.flatMap((field) => slotsOfField(field, part.title, parts, answer)),
  );
  if (!code) return slots;
  const source = answer.texts[CODE_KEY];
  const filled = !isBlank(source) && source?.trim() !== code.starter.trim();
  const label = isBlank(source) ? "L’éditeur est vide" : "Le code de départ n’a pas été modifié";
  return [{ key: CODE_KEY, group: "Code", label, filled }, ...slots];
}

export function emptySlots(exercise: Answerable, answer: Answer): Slot[] {
  return slotsOf(exercise, answer).filter((slot) => !slot.filled);
}

/** From 0 to 1. Code counts as one slot, filled once it differs from the starter. */
export function shareFilled(exercise: Answerable, answer: Answer): number {
  const slots = slotsOf(exercise, answer);
  return slots.length === 0 ? 0 : slots.filter((slot) => slot.filled).length / slots.length;
}
