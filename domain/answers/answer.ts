/**
 * A plain snapshot of a draft. A key is a field's id, or `cellKey(…)` for a table's cell.
 * Keys may be missing: read with a default.
 */
export interface Answer {
  texts: Record<string, string>;
  /** The ids of the options chosen. */
  choices: Record<string, string[]>;
  /** The row ids of each growing table, in order. */
  rows: Record<string, string[]>;
  /** The id of the upload attached to a diagram. */
  photos: Record<string, string>;
}

/** The key of `Answer.texts` that holds a code exercise's source. */
export const CODE_KEY = "code";

export function emptyAnswer(): Answer {
  return { texts: {}, choices: {}, rows: {}, photos: {} };
}

export function cellKey(fieldId: string, rowId: string, columnId: string): string {
  return `${fieldId}/${rowId}/${columnId}`;
}
