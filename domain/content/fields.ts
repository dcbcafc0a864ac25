import { z } from "zod";

export const identifier = z
  .string()
  .regex(
    /^[a-z][a-zA-Z0-9-]*$/,
    "lettres, chiffres et tirets seulement, en commençant par une minuscule",
  );

const label = z.string().min(1);
const labelled = z.strictObject({ id: identifier, label });
const heading = { id: identifier, label, hint: z.string().optional() };
const optional = z.boolean().optional().describe("Not listed as empty before submitting");

const choice = {
  kind: z.literal("choice"),
  options: z.array(labelled).min(2),
  multiple: z.boolean().optional(),
};

const column = z.discriminatedUnion("kind", [
  z.strictObject({ ...heading, optional, kind: z.literal("text") }),
  z.strictObject({ ...heading, optional, ...choice }),
]);

const rows = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("fixed"), heading: label, items: z.array(labelled).min(1) }),
  z.strictObject({
    kind: z.literal("growing"),
    initial: z.int().min(1).default(1).describe("Blank rows that the table starts with"),
  }),
  z.strictObject({
    kind: z.literal("derived"),
    heading: label,
    from: identifier.describe("A table of this exercise: each filled text cell makes a row here"),
    except: z.array(label).default([]).describe("Cell texts that make no row"),
  }),
]);

const fieldSchema = z.discriminatedUnion("kind", [
  z.strictObject({ ...heading, optional, ...choice }),
  z.strictObject({
    ...heading,
    optional,
    kind: z.literal("text"),
    lines: z.int().min(1).default(3),
  }),
  z.strictObject({
    ...heading,
    optional,
    kind: z.literal("table"),
    columns: z.array(column).min(1),
    rows,
  }),
  z.strictObject({ ...heading, optional, kind: z.literal("diagram") }),
]);

export const formPartSchema = z.strictObject({
  id: identifier,
  title: label,
  fields: z.array(fieldSchema).min(1),
});

export type Field = z.infer<typeof fieldSchema>;
export type TableField = Extract<Field, { kind: "table" }>;
export type Column = z.infer<typeof column>;
export type FormPart = z.infer<typeof formPartSchema>;
