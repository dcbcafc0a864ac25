import * as Y from "yjs";
import type { Answer } from "@/domain/answers/answer";
import { randomId } from "@/domain/random-id";

// Every shared type is top-level, with a stable name: two people who created the same nested type
// at once would lose one of them.
const TEXT = "text:";
const ROWS = "rows:";
// A single choice is one entry, so that the last pick wins. Each box of a multiple choice is an
// entry of its own, so that partners who tick different boxes keep both.
const BOX = "#";

/** `key` is a key of `Answer.texts`. Line ends are LF only. */
export function textOf(doc: Y.Doc, key: string): Y.Text {
  return doc.getText(TEXT + key);
}

export function replaceText(doc: Y.Doc, key: string, value: string): void {
  const text = textOf(doc, key);
  const normalised = value.replaceAll(/\r\n?/g, "\n");
  if (text.toJSON() === normalised) return;
  doc.transact(() => {
    text.delete(0, text.length);
    text.insert(0, normalised);
  });
}

export function choicesOf(doc: Y.Doc, key: string): string[] {
  const chosen = stringEntries(doc, "choices").filter(([entry]) => choiceKey(entry) === key);
  return [...new Set(chosen.map(([, optionId]) => optionId))].sort();
}

/** Replaces the whole selection: a radio button, or clearing. */
export function setChoices(doc: Y.Doc, key: string, optionIds: string[]): void {
  doc.transact(() => {
    for (const optionId of choicesOf(doc, key)) toggleChoice(doc, key, optionId, false);
    if (optionIds.length === 1) doc.getMap("choices").set(key, optionIds[0]);
    else for (const optionId of optionIds) toggleChoice(doc, key, optionId, true);
  });
}

/** One box of a multiple choice. */
export function toggleChoice(doc: Y.Doc, key: string, optionId: string, ticked: boolean): void {
  const choices = doc.getMap("choices");
  doc.transact(() => {
    if (choices.get(key) === optionId) choices.delete(key);
    if (ticked) choices.set(key + BOX + optionId, optionId);
    else choices.delete(key + BOX + optionId);
  });
}

export function rowIdsOf(doc: Y.Doc, fieldId: string): string[] {
  const ids = doc.getArray(ROWS + fieldId).toArray();
  return [...new Set(ids.filter((id) => typeof id === "string"))];
}

/** Returns the new row's id. */
export function addRow(doc: Y.Doc, fieldId: string): string {
  const rowId = randomId();
  doc.getArray(ROWS + fieldId).push([rowId]);
  return rowId;
}

export function removeRow(doc: Y.Doc, fieldId: string, rowId: string): void {
  const { texts, choices } = answerOf(doc);
  const inRow = (key: string): boolean => key.startsWith(`${fieldId}/${rowId}/`);
  doc.transact(() => {
    for (const key of Object.keys(texts).filter(inRow)) replaceText(doc, key, "");
    for (const key of Object.keys(choices).filter(inRow)) setChoices(doc, key, []);
    const rows = doc.getArray(ROWS + fieldId);
    while (rows.toArray().includes(rowId)) rows.delete(rows.toArray().indexOf(rowId));
  });
}

function photoOf(doc: Y.Doc, key: string): string | undefined {
  return stringEntries(doc, "photos").find(([entry]) => entry === key)?.[1];
}

export function setPhoto(doc: Y.Doc, key: string, uploadId: string | undefined): void {
  if (uploadId) doc.getMap("photos").set(key, uploadId);
  else doc.getMap("photos").delete(key);
}

/** Keys are sorted and empty values left out, so that equal answers have equal JSON. */
export function answerOf(doc: Y.Doc): Answer {
  const choiceKeys = stringEntries(doc, "choices").map(([entry]) => choiceKey(entry));
  const photoKeys = stringEntries(doc, "photos").map(([key]) => key);
  return {
    texts: filled(namesUnder(doc, TEXT), (key) => textOf(doc, key).toJSON()),
    choices: filled(choiceKeys, (key) => choicesOf(doc, key)),
    rows: filled(namesUnder(doc, ROWS), (key) => rowIdsOf(doc, key)),
    photos: filled(photoKeys, (key) => photoOf(doc, key) ?? ""),
  };
}

/** The number of characters in all texts. */
export function textLength(doc: Y.Doc): number {
  return namesUnder(doc, TEXT).reduce((sum, key) => sum + textOf(doc, key).length, 0);
}

/** Makes the document say `answer`, as one ordinary edit: it reaches the partner, and can be undone. */
export function restoreAnswer(doc: Y.Doc, answer: Answer): void {
  const current = answerOf(doc);
  const keys = (part: keyof Answer): string[] => Object.keys({ ...current[part], ...answer[part] });
  doc.transact(() => {
    for (const key of keys("texts")) replaceText(doc, key, answer.texts[key] ?? "");
    for (const key of keys("choices")) setChoices(doc, key, answer.choices[key] ?? []);
    for (const key of keys("photos")) setPhoto(doc, key, answer.photos[key]);
    for (const key of keys("rows")) {
      const rows = doc.getArray(ROWS + key);
      rows.delete(0, rows.length);
      rows.push(answer.rows[key] ?? []);
    }
  });
}

/** Never merge two documents made this way: each text would appear twice. */
export function documentFrom(answer: Answer): Y.Doc {
  const doc = new Y.Doc();
  restoreAnswer(doc, answer);
  return doc;
}

function choiceKey(entry: string): string {
  return entry.split(BOX)[0] ?? entry;
}

/** Updates come from browsers, so a map may hold anything. */
function stringEntries(doc: Y.Doc, name: string): [string, string][] {
  return [...doc.getMap(name)].filter(
    (entry): entry is [string, string] => typeof entry[1] === "string",
  );
}

function namesUnder(doc: Y.Doc, prefix: string): string[] {
  return [...doc.share.keys()]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
}

function filled<T extends string | string[]>(
  keys: string[],
  read: (key: string) => T,
): Record<string, T> {
  const entries = keys.toSorted().map((key) => [key, read(key)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value.length > 0));
}
