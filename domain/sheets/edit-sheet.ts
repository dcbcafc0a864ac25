import { z } from "zod";
import { MAX_RUBRIC_ENTRIES } from "@/domain/grading/limits";
import { formatPoints, parsePoints } from "@/domain/grading/points";
import { FULL_MARK } from "@/domain/grading/rubric";
import { sum } from "@/domain/grading/score-copy";
import { requiredText, wholeNumber } from "@/domain/inputs";
import { Refusal } from "@/domain/refusal";
import {
  MAX_SHEET_BYTES,
  MAX_SHEET_FIELDS,
  MAX_SHEET_MINUTES,
  SHEET_TOO_LARGE,
  excessIn,
} from "./limits";
import { rubricItemsOf } from "./measures";
import {
  ANSWER_FIELD,
  FIELD_KINDS,
  PLACES,
  sectionsOf,
  type Sheet,
  type SheetField,
} from "./sheet";

const index = z.coerce.number().int().min(0);
const title = requiredText("Titre", 200);
const minutes = wholeNumber("Durée", 1, MAX_SHEET_MINUTES);
// Not trimmed: indentation means something in Markdown.
const markdown = z
  .string()
  .max(MAX_SHEET_BYTES, SHEET_TOO_LARGE)
  .overwrite((text) => text.replace(/\r|\0/g, ""));
const atBlock = { section: index, block: index };

const field = z
  .object({
    label: requiredText("Intitulé", 500),
    kind: z.enum(Object.keys(FIELD_KINDS) as SheetField["kind"][]),
    entries: z
      .array(requiredText("Option ou colonne", 500))
      .max(MAX_SHEET_FIELDS, `${MAX_SHEET_FIELDS} options ou colonnes au plus.`),
  })
  .refine(
    ({ kind, entries }) => !["single", "multiple"].includes(kind) || entries.length > 1,
    "Un choix demande au moins deux options.",
  )
  .refine(
    ({ kind, entries }) => kind !== "table" || entries.length > 0,
    "Un tableau demande au moins une colonne.",
  );

const item = z.object({
  label: requiredText("Critère", 500),
  points: z
    .string()
    .transform(parsePoints)
    .pipe(
      z
        .int("Points : écrivez un nombre, comme 2,5.")
        .min(-FULL_MARK, "Une pénalité vaut 20 points au plus."),
    ),
});

export const sheetEditSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("module"), title, minutes }),
  z.object({
    kind: z.literal("exercise"),
    section: index,
    title,
    minutes: z.preprocess((typed) => typed || undefined, minutes.optional()),
  }),
  z.object({ kind: z.literal("move"), ...atBlock, place: z.enum(PLACES) }),
  z.object({
    kind: z.literal("rewrite"),
    ...atBlock,
    text: markdown,
    place: z.enum(PLACES),
    toSection: index,
  }),
  z.object({ kind: z.literal("add"), section: index, text: markdown, place: z.enum(PLACES) }),
  z.object({ kind: z.literal("split"), ...atBlock, title }),
  z.object({ kind: z.literal("merge"), section: index }),
  z.object({
    kind: z.literal("fields"),
    section: index,
    fields: z
      .array(field)
      .min(1, "Gardez au moins un champ.")
      .max(MAX_SHEET_FIELDS, `${MAX_SHEET_FIELDS} champs au plus.`),
  }),
  z.object({
    kind: z.literal("rubric"),
    section: index,
    items: z.array(item).max(MAX_RUBRIC_ENTRIES, `${MAX_RUBRIC_ENTRIES} critères au plus.`),
  }),
]);

export type SheetEdit = z.infer<typeof sheetEditSchema>;

function existing<T>(value: T | undefined): T {
  if (value === undefined)
    throw new Refusal("conflict", "Ce passage n’existe plus : rechargez la page.");
  return value;
}

export function editedSheet(original: Sheet, edit: SheetEdit): Sheet {
  const sheet = structuredClone(original);
  if (edit.kind === "module") return { ...sheet, title: edit.title, minutes: edit.minutes };
  const sections = sectionsOf(sheet);
  const blocks = existing(sections[edit.section]);
  const exercise = sheet.exercises[edit.section - 1];

  switch (edit.kind) {
    case "exercise":
      Object.assign(existing(exercise), { title: edit.title, minutes: edit.minutes });
      break;
    case "move":
      existing(blocks[edit.block]).place = edit.place;
      break;
    case "rewrite": {
      const block = { ...existing(blocks[edit.block]), text: edit.text, place: edit.place };
      const target = existing(sections[edit.toSection]);
      blocks.splice(edit.block, 1);
      if (edit.text.trim()) target.splice(target === blocks ? edit.block : target.length, 0, block);
      break;
    }
    case "add":
      if (edit.text.trim()) blocks.push({ text: edit.text, place: edit.place });
      break;
    case "split":
      sheet.exercises.splice(edit.section, 0, {
        title: edit.title,
        blocks: blocks.splice(edit.block),
        fields: [ANSWER_FIELD],
        items: rubricItemsOf([]),
      });
      break;
    case "merge":
      existing(sections[edit.section - 1]).push(
        { text: `## ${existing(exercise).title}`, place: "statement" },
        ...blocks,
      );
      sheet.exercises.splice(edit.section - 1, 1);
      break;
    case "fields":
      existing(exercise).fields = edit.fields;
      break;
    case "rubric": {
      const total = sum(edit.items.map((entry) => Math.max(entry.points, 0)));
      if (total !== FULL_MARK)
        throw new Refusal(
          "invalid",
          `Les critères totalisent ${formatPoints(total)} au lieu de 20.`,
        );
      existing(exercise).items = edit.items;
    }
  }
  // The introduction has no corrigé to go to.
  for (const block of sheet.intro) if (block.place === "corrige") block.place = "withheld";
  const excess = excessIn(sheet);
  if (excess) throw new Refusal("too_large", excess);
  return sheet;
}
