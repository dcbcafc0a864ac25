import type * as Y from "yjs";
import { textLength } from "./document";

/** Characters in all the texts of one draft. */
export const MAX_DRAFT_LENGTH = 100_000;
/** Partners may each fill the draft at the same moment, and the server must keep all of it. */
export const MAX_MERGED_LENGTH = 4 * MAX_DRAFT_LENGTH;
/** One message of the live channel. */
export const MAX_MESSAGE_BYTES = 3_000_000;
/** A draft's stored form, with what it remembers of past edits. */
export const MAX_DRAFT_BYTES = 2_000_000;
/** Rows of a growing table. */
export const MAX_ROWS = 50;

export const DRAFT_TOO_LARGE = `Ce texte est trop long : une réponse tient en ${MAX_DRAFT_LENGTH.toLocaleString("fr")} caractères au plus. Le reste de votre brouillon est intact.`;

/**
 * Ask before each edit, with the characters inserted minus those removed. Later edits depend on
 * earlier ones, so one that the server refused would hold back all that follow.
 */
export function fitsInDraft(doc: Y.Doc, growth: number): boolean {
  return growth <= 0 || textLength(doc) + growth <= MAX_DRAFT_LENGTH;
}
