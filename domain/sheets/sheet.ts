import type { Hundredths } from "@/domain/grading/rubric";

/** A corrigé reaches students at the unlock; a withheld block never does. */
export const PLACES = ["statement", "corrige", "withheld"] as const;
export type Place = (typeof PLACES)[number];

export interface Block {
  /** Markdown: a slice of the file, until the instructor edits it. */
  text: string;
  place: Place;
  /** Why the reader kept it from students. */
  reason?: string;
}

export const FIELD_KINDS = {
  text: "Texte long",
  line: "Texte court",
  single: "Choix unique",
  multiple: "Choix multiple",
  table: "Tableau",
  diagram: "Schéma",
};

export interface SheetField {
  label: string;
  kind: keyof typeof FIELD_KINDS;
  /** A choice's options, or a table's columns. */
  entries: string[];
}

export const ANSWER_FIELD: SheetField = { label: "Votre réponse", kind: "text", entries: [] };

export interface SheetItem {
  label: string;
  points: Hundredths;
}

export interface SheetExercise {
  title: string;
  minutes?: number;
  /** What the sheet announces. The mark itself is always out of 20. */
  points?: number;
  blocks: Block[];
  fields: SheetField[];
  items: SheetItem[];
}

/** An imported sheet, as the instructor reviews and edits it. */
export interface Sheet {
  title: string;
  minutes: number;
  intro: Block[];
  exercises: SheetExercise[];
}

/** The blocks of each section: the introduction is section 0, and exercise n is section n. */
export function sectionsOf(sheet: Sheet): Block[][] {
  return [sheet.intro, ...sheet.exercises.map((exercise) => exercise.blocks)];
}

/** The Markdown of the blocks that are in one place. */
export function textIn(place: Place, blocks: Block[]): string {
  return blocks
    .filter((block) => block.place === place)
    .map(({ text }) => (text.endsWith("\n\n") ? text : `${text.trimEnd()}\n\n`))
    .join("")
    .trimEnd();
}

export interface SheetOutline {
  title: string;
  intro: string;
  exercises: {
    title: string;
    minutes?: number;
    points?: number;
    statement: string;
    corrige: string;
  }[];
  withheld: string;
}

export function outlineOf(sheet: Sheet): SheetOutline {
  return {
    title: sheet.title,
    intro: textIn("statement", sheet.intro),
    exercises: sheet.exercises.map(({ title, minutes, points, blocks }) => ({
      title,
      minutes,
      points,
      statement: textIn("statement", blocks),
      corrige: textIn("corrige", blocks),
    })),
    withheld: textIn("withheld", sectionsOf(sheet).flat()),
  };
}
