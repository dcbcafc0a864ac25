export const MAX_COMMENT_LENGTH = 4000;
export const MAX_REASON_LENGTH = 500;
export const MAX_NOTES = 100;
export const MAX_RUBRIC_ENTRIES = 50;
export const MAX_WEIGHT = 10;
