import { z } from "zod";
import { toHundredths } from "@/domain/grading/points";
import { formPartSchema, identifier } from "./fields";

// What an author writes in the YAML files of a module's folder.

const text = z.string().min(1);
const minutes = z.int().positive();

/** These name the other pages and drafts of a class session. */
const RESERVED = ["copie", "lecon", "lesson"];
const exerciseId = identifier.refine((id) => !RESERVED.includes(id), "ce nom est réservé");

const publicPath = text.refine(
  (path) => !path.split(/[\\/]/).includes("private"),
  "les étudiants lisent ce fichier : sortez-le de private/",
);

const typings = z
  .record(text, publicPath)
  .default({})
  .describe("For each module that code may import, the path of its declarations");

export const moduleFileSchema = z.strictObject({
  title: text,
  minutes: minutes.describe("The default duration of a class session"),
  credit: text.optional().describe("Markdown, shown on the module's page"),
  exercises: z.array(exerciseId).min(1).describe("The exercises' folders, in teaching order"),
  lesson: z
    .strictObject({
      typings,
      steps: z
        .array(z.strictObject({ id: identifier, title: text }))
        .min(1)
        .describe("Each step is lesson/<id>.md and lesson/<id>.ts"),
    })
    .optional()
    .describe("Cells that students edit and run, with no grade"),
});

export const exerciseFileSchema = z
  .strictObject({
    title: text,
    minutes: minutes.optional().describe("Guidance only"),
    parts: z.array(formPartSchema).default([]).describe("The written answer's form"),
    code: z
      .strictObject({
        runsIn: z
          .enum(["browser", "server"])
          .default("browser")
          .describe("Where the visible checks run"),
        typings,
      })
      .optional()
      .describe("Makes it a code exercise, with starter.ts and private/solution.ts"),
  })
  .refine((exercise) => exercise.parts.length > 0 || exercise.code, {
    error: "un exercice demande un formulaire (parts), du code (code), ou les deux",
  });

const points = z
  .number()
  .multipleOf(0.01, "deux décimales au plus")
  .transform(toHundredths)
  .describe("In points, with two decimals at most");

const maximum = points.pipe(z.number().nonnegative());

const rubricItem = z.strictObject({
  id: identifier,
  label: text,
  points: points.describe("Negative for a penalty"),
  bonus: z.boolean().optional().describe("Makes up for lost points, and is left out of the sum"),
  proposedBy: z
    .strictObject({
      key: text.describe("A choice field's id, or table/row/column for a cell"),
      options: z.array(identifier).min(1),
    })
    .optional()
    .describe("The choice that suggests this item to the grader"),
});

export const rubricFileSchema = z.strictObject({
  parts: z
    .array(
      z.strictObject({
        id: identifier.describe("The id of the form part that it marks, when there is one"),
        title: text,
        max: maximum,
        checked: z
          .strictObject({ criterion: text, max: maximum })
          .optional()
          .describe("The share of max that comes from a criterion of the checks"),
        items: z.array(rubricItem).default([]),
      }),
    )
    .min(1),
  caps: z
    .array(z.strictObject({ id: identifier, label: text, max: maximum }))
    .default([])
    .describe("Once ticked, the exercise's total cannot pass max"),
});

export type ModuleFile = z.infer<typeof moduleFileSchema>;
export type RubricFile = z.infer<typeof rubricFileSchema>;
