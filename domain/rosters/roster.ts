import type { PersonName } from "@/domain/accounts";

export interface RosterStudent extends PersonName {
  /** In lower case, and once in the list. */
  email: string;
  studentNumber?: string;
  group?: string;
}

export interface RosterProblem {
  /** As the spreadsheet shows it, from 1. */
  row: number;
  message: string;
}

export interface Roster {
  students: RosterStudent[];
  problems: RosterProblem[];
}

export const MAX_ROSTER_STUDENTS = 10_000;
export const MAX_SPREADSHEET_BYTES = 5_000_000;
export const SPREADSHEET_TOO_LARGE = `Ce fichier dépasse ${MAX_SPREADSHEET_BYTES / 1e6} Mo.`;

export interface RosterImport {
  students: (RosterStudent & { outcome: EnrolOutcome })[];
  problems: RosterProblem[];
}

/** `created` needs a new account, `enrolled` has one already, and `staff` is left out. */
export type EnrolOutcome = "created" | "enrolled" | "updated" | "unchanged" | "staff";
