import type { CodeSetup, PublicExercise } from "./content/module";

/** What a student may know of a session in any phase: it holds no statement. Times are epoch milliseconds. */
export interface ClassOutline {
  sessionId: string;
  title: string;
  timeZone: string;
  startsAt: number;
  durationMinutes: number;
  restitutionAt: number | null;
  moduleTitle: string;
  hasLesson: boolean;
  exercises: { id: string; title: string; minutes?: number; runsIn?: CodeSetup["runsIn"] }[];
}

export interface ClassHome extends ClassOutline {
  introHtml: string;
  creditHtml?: string;
}

export interface ExerciseSheet {
  timeZone: string;
  /** From 1. */
  number: number;
  exercise: Omit<PublicExercise, "statement">;
  statementHtml: string;
  introHtml: string;
}

export interface CorrigeView {
  html: string;
  solution?: string;
}
