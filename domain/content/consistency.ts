import { CODE_KEY } from "@/domain/answers/answer";
import { fieldsOf } from "@/domain/answers/table-rows";
import { formatPoints } from "@/domain/grading/points";
import { FULL_MARK } from "@/domain/grading/rubric";
import { sum } from "@/domain/grading/score-copy";
import type { Column, Field, FormPart, TableField } from "./fields";
import type { RubricFile } from "./files";

// What a schema cannot see: sums, repeated ids, and references from one value to another.

/** Takes the keys that lead to the faulty value. */
export type Report = (keys: PropertyKey[], message: string) => void;

export function reportRepeats(entries: [keys: PropertyKey[], id: string][], report: Report): void {
  const seen = new Set<string>();
  for (const [keys, id] of entries) {
    if (seen.has(id)) report(keys, `l’identifiant « ${id} » est déjà pris`);
    seen.add(id);
  }
}

function idsOf(list: { id: string }[], keys: PropertyKey[]): [PropertyKey[], string][] {
  return list.map(({ id }, index) => [[...keys, index, "id"], id]);
}

export function checkForm(parts: FormPart[], report: Report): void {
  const reserved: [PropertyKey[], string] = [[], CODE_KEY];
  reportRepeats([reserved, ...idsOf(parts, ["parts"])], report);
  reportRepeats(
    [reserved, ...parts.flatMap((p, i) => idsOf(p.fields, ["parts", i, "fields"]))],
    report,
  );

  const checkOptions = (question: Field | Column, keys: PropertyKey[]): void => {
    if (question.kind === "choice")
      reportRepeats(idsOf(question.options, [...keys, "options"]), report);
  };
  for (const [partIndex, part] of parts.entries()) {
    for (const [fieldIndex, field] of part.fields.entries()) {
      const keys = ["parts", partIndex, "fields", fieldIndex];
      checkOptions(field, keys);
      if (field.kind !== "table") continue;
      reportRepeats(idsOf(field.columns, [...keys, "columns"]), report);
      field.columns.forEach((column, index) => checkOptions(column, [...keys, "columns", index]));
      const { rows } = field;
      if (rows.kind === "fixed")
        reportRepeats(idsOf(rows.items, [...keys, "rows", "items"]), report);
      if (rows.kind === "derived" && !sourceOf(field, parts)) {
        report(
          [...keys, "rows", "from"],
          `« ${rows.from} » n’est pas un tableau fixe ou extensible de cet exercice`,
        );
      }
    }
  }
}

function sourceOf({ rows }: TableField, parts: FormPart[]): TableField | undefined {
  const source = fieldsOf(parts).find((field) => rows.kind === "derived" && field.id === rows.from);
  return source?.kind === "table" && source.rows.kind !== "derived" ? source : undefined;
}

/** The rows whose ids are known before any student has typed. */
function knownRowIds(table: TableField, parts: FormPart[]): string[] {
  if (table.rows.kind === "fixed") return table.rows.items.map(({ id }) => id);
  const source = sourceOf(table, parts);
  if (!source) return [];
  return knownRowIds(source, parts).flatMap((row) =>
    source.columns.map(({ id }) => `${row}.${id}`),
  );
}

function questionAt(key: string, parts: FormPart[]): Field | Column | undefined {
  const [fieldId, rowId = "", columnId] = key.split("/");
  const field = fieldsOf(parts).find(({ id }) => id === fieldId);
  if (field?.kind !== "table") return key === fieldId ? field : undefined;
  if (!knownRowIds(field, parts).includes(rowId)) return undefined;
  return field.columns.find(({ id }) => id === columnId);
}

export function checkRubric(
  { parts, caps }: RubricFile,
  exercise: { parts: FormPart[]; code?: unknown },
  report: Report,
): void {
  reportRepeats(idsOf(parts, ["parts"]), report);
  const itemIds = parts.flatMap((part, index) => idsOf(part.items, ["parts", index, "items"]));
  reportRepeats([...itemIds, ...idsOf(caps, ["caps"])], report);

  const total = sum(parts.map((part) => part.max));
  if (total !== FULL_MARK)
    report(["parts"], `les parties totalisent ${formatPoints(total)} au lieu de 20`);

  for (const [partIndex, { max, checked, items }] of parts.entries()) {
    const keys = ["parts", partIndex];
    const counted = items.filter((item) => item.points > 0 && !item.bonus);
    const reachable = sum(counted.map((item) => item.points)) + (checked?.max ?? 0);
    // A part with no item is marked by typing its points.
    if (items.length > 0 ? reachable !== max : reachable > max) {
      report(
        [...keys, "max"],
        `les critères totalisent ${formatPoints(reachable)} au lieu de ${formatPoints(max)}`,
      );
    }
    if (checked && !exercise.code)
      report([...keys, "checked"], "seul un exercice de code a des vérifications");

    for (const [itemIndex, { proposedBy }] of items.entries()) {
      if (!proposedBy) continue;
      const tie = [...keys, "items", itemIndex, "proposedBy"];
      const question = questionAt(proposedBy.key, exercise.parts);
      if (question?.kind !== "choice") {
        report([...tie, "key"], `« ${proposedBy.key} » n’est pas un choix du formulaire`);
        continue;
      }
      for (const option of proposedBy.options) {
        if (!question.options.some(({ id }) => id === option)) {
          report([...tie, "options"], `« ${option} » n’est pas une option de ce choix`);
        }
      }
    }
  }
}
