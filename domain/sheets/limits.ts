import { counted } from "@/domain/plural";
import { sectionsOf, type Sheet } from "./sheet";

export const MAX_SHEET_BYTES = 2_000_000;
export const SHEET_TOO_LARGE =
  "Une feuille pèse 2\u00a0Mo au plus : découpez celle-ci, ou retirez ses images intégrées.";
export const MAX_SHEET_LINES = 100_000;
export const MAX_SHEET_EXERCISES = 200;
/** Rendering Markdown takes more than linear time in the length of one text. */
export const MAX_SECTION_LINES = 3000;
export const MAX_SECTION_LENGTH = 200_000;
export const MAX_SHEET_FIELDS = 50;
export const MAX_SHEET_MINUTES = 1440;

/** Why a sheet that could be read is too large to be stored and taught. */
export function excessIn(sheet: Sheet): string | undefined {
  if (sheet.exercises.length > MAX_SHEET_EXERCISES) {
    return `Un module compte ${MAX_SHEET_EXERCISES} exercices au plus : découpez cette feuille.`;
  }
  const texts = sectionsOf(sheet).map((blocks) => blocks.map(({ text }) => text).join(""));
  // A passage with an answer cut out is held twice, hence the margin.
  if (texts.join("").length > 3 * MAX_SHEET_BYTES) return SHEET_TOO_LARGE;
  const long = texts.findIndex(
    (text) => text.length > MAX_SECTION_LENGTH || text.split("\n").length > MAX_SECTION_LINES,
  );
  if (long < 0) return undefined;
  const part = long === 0 ? "L’introduction" : `L’exercice ${long}`;
  return `${part} dépasse ${counted(MAX_SECTION_LINES, "ligne")} ou ${counted(MAX_SECTION_LENGTH, "caractère")} : séparez vos exercices par des titres comme « ## Exercice 2 », et retirez les images intégrées.`;
}
