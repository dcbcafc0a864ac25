import type { Field } from "@/domain/content/fields";
import type { ModuleContent } from "@/domain/content/module";
import { FULL_MARK } from "@/domain/grading/rubric";
import { readable } from "./readable";
import { type Sheet, type SheetField, textIn } from "./sheet";

const PART = { id: "reponse", title: "Réponse" };
const NO_CORRIGE = "Cet exercice n’a pas de corrigé rédigé.";

const exerciseId = (index: number): string => `exercice-${index + 1}`;

function fieldOf({ label, kind, entries }: SheetField, index: number): Field {
  const id = `champ-${index + 1}`;
  const listed = entries.map((entry, rank) => ({ id: `entree-${rank + 1}`, label: entry }));
  switch (kind) {
    case "text":
    case "line":
      return { id, label, kind: "text", lines: kind === "text" ? 10 : 1 };
    case "single":
    case "multiple":
      return { id, label, kind: "choice", options: listed, multiple: kind === "multiple" };
    case "table": {
      const columns = listed.map((column) => ({ ...column, kind: "text" as const }));
      return { id, label, kind, columns, rows: { kind: "growing", initial: 1 } };
    }
    case "diagram":
      return { id, label, kind };
  }
}

/** Withheld blocks are in neither half: they stay in the instructor's sheet. */
export function moduleOf(id: string, sheet: Sheet): ModuleContent {
  const exercises = sheet.exercises.map(({ title, minutes, blocks, fields }, index) => ({
    id: exerciseId(index),
    title,
    minutes,
    statement: readable(textIn("statement", blocks)),
    parts: [{ ...PART, fields: fields.map(fieldOf) }],
  }));
  const privateHalves = sheet.exercises.map(({ blocks, items }, index) => {
    const listed = items.map((item, rank) => ({ id: `critere-${rank + 1}`, ...item }));
    const rubric = { parts: [{ ...PART, max: FULL_MARK, items: listed }], caps: [] };
    const corrige = readable(textIn("corrige", blocks)) || NO_CORRIGE;
    return [exerciseId(index), { corrige, rubric }] as const;
  });
  const intro = readable(textIn("statement", sheet.intro));
  return {
    public: { id, title: sheet.title, minutes: sheet.minutes, intro, exercises },
    private: { exercises: Object.fromEntries(privateHalves) },
  };
}

/** Why the sheet cannot be taught yet. */
export function obstacleIn({ exercises }: Sheet): string | undefined {
  if (exercises.length === 0)
    return "Ce module n’a aucun exercice : faites-en commencer un à l’un des passages.";
  const empty = exercises.findIndex(({ blocks }) => !textIn("statement", blocks));
  return empty < 0
    ? undefined
    : `L’exercice ${empty + 1} n’a pas d’énoncé : montrez l’un de ses passages, ou ajoutez-en un.`;
}
