import { type Answer, cellKey } from "@/domain/answers/answer";
import { fieldsOf, isBlank } from "@/domain/answers/table-rows";
import { meaningfulRows } from "@/domain/answers/values";
import type { FormPart, TableField } from "@/domain/content/fields";
import { MAX_DRAFT_LENGTH, MAX_ROWS } from "@/domain/drafts/limits";

export interface Form {
  parts: FormPart[];
  starter: Answer;
}

export function lengthOf(answer: Answer): number {
  return Object.values(answer.texts).reduce((sum, text) => sum + text.length, 0);
}

export function fitsLimits(answer: Answer): boolean {
  const tables = Object.values(answer.rows);
  return lengthOf(answer) <= MAX_DRAFT_LENGTH && tables.every((rows) => rows.length <= MAX_ROWS);
}

function joinProse(first: string, second: string): string {
  const paragraphs = (text: string): string[] => text.split(/\n\s*\n/);
  const known = new Set(paragraphs(first).map((paragraph) => paragraph.trim()));
  const added = paragraphs(second).filter((text) => !isBlank(text) && !known.has(text.trim()));
  return added.length === 0 ? first : [first.trimEnd(), ...added].join("\n\n");
}

function combineTexts({ parts, starter }: Form, first: Answer, second: Answer): Answer["texts"] {
  const prose = fieldsOf(parts).filter(({ kind }) => kind === "text" || kind === "table");
  const isWritten = (key: string, text = ""): boolean =>
    !isBlank(text) && text.trim() !== starter.texts[key]?.trim();
  const texts = { ...second.texts, ...first.texts };
  for (const [key, text] of Object.entries(second.texts)) {
    const kept = first.texts[key] ?? "";
    if (!isWritten(key, text)) continue;
    if (!isWritten(key, kept)) texts[key] = text;
    else if (prose.some(({ id }) => id === key.split("/")[0])) texts[key] = joinProse(kept, text);
  }
  return texts;
}

function rowContent(table: TableField, rowId: string, answer: Answer): string {
  const keys = table.columns.map((column) => cellKey(table.id, rowId, column.id));
  return JSON.stringify(keys.map((key) => [answer.texts[key] ?? "", answer.choices[key] ?? []]));
}

/** Every draft's first rows have the same ids, so `second`'s get new ones where `first` has used them. */
function placeRows(table: TableField, parts: FormPart[], first: Answer, second: Answer): Answer {
  const used = meaningfulRows(table, parts, first).map(({ id }) => id);
  const taken = new Set([...used, ...(second.rows[table.id] ?? [])]);
  const places = new Map<string, string>();
  for (const { id } of meaningfulRows(table, parts, second)) {
    const content = rowContent(table, id, second);
    const twin = used.find(
      (other) =>
        rowContent(table, other, first) === content && ![...places.values()].includes(other),
    );
    let place = twin ?? id;
    if (!twin && used.includes(id)) while (taken.has(place)) place += "b";
    taken.add(place);
    places.set(id, place);
  }

  const followers = fieldsOf(parts).filter(
    (field) =>
      field === table ||
      (field.kind === "table" && field.rows.kind === "derived" && field.rows.from === table.id),
  );
  const moved = <T>(values: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => {
        const [, fieldId, rowId = "", rest] = /^([^/]+)\/([^./]+)(.*)$/.exec(key) ?? [];
        if (!followers.some(({ id }) => id === fieldId)) return [[key, value]];
        return places.has(rowId) ? [[`${fieldId}/${places.get(rowId)}${rest}`, value]] : [];
      }),
    );
  const rows = { ...second.rows, [table.id]: [...places.values()] };
  return { ...second, rows, texts: moved(second.texts), choices: moved(second.choices) };
}

/**
 * One answer from two. Prose and rows are put end to end. Code, a diagram, a photo or a choice
 * cannot be: where both gave one, `first`'s is kept.
 */
export function combineAnswers(form: Form, first: Answer, other: Answer): Answer {
  const growing = fieldsOf(form.parts)
    .filter((field) => field.kind === "table")
    .filter((table) => table.rows.kind === "growing");
  const second = growing.reduce((next, table) => placeRows(table, form.parts, first, next), other);
  const rows = { ...first.rows };
  for (const [tableId, added] of Object.entries(second.rows)) {
    if (added.length > 0) rows[tableId] = [...new Set([...(rows[tableId] ?? []), ...added])];
  }
  return {
    texts: combineTexts(form, first, second),
    choices: { ...second.choices, ...first.choices },
    photos: { ...second.photos, ...first.photos },
    rows,
  };
}

/** An answer that would take the result past a draft's limits is left out: it stays in its old draft. */
export function combineAll(form: Form, [first = form.starter, ...others]: Answer[]): Answer {
  return others.reduce((sum, next) => {
    const combined = combineAnswers(form, sum, next);
    return fitsLimits(combined) ? combined : sum;
  }, first);
}
