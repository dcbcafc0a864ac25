export const MAX_SHEET_BYTES = 500_000;
export const SHEET_TOO_LARGE =
  "Une feuille pèse 500 ko au plus : découpez celle-ci, ou retirez ses images intégrées.";
export const MAX_SHEET_EXERCISES = 200;
export const MAX_SHEET_FIELDS = 50;
export const MAX_SHEET_MINUTES = 1440;
export const TOO_MANY_EXERCISES = `Une feuille compte ${MAX_SHEET_EXERCISES} exercices au plus : découpez celle-ci.`;
