import { z } from "zod";

// A backup is gzipped JSON, one value a line: a header, then for each table a heading and its rows
// as arrays, then an end mark. Values do not depend on the database that they came from.

export const FORMAT = "pupitre-backup";

/** Of this container. A change of schema shows in the header's migrations instead. */
export const FORMAT_VERSION = 1;

export const stampSchema = z.looseObject({ format: z.literal(FORMAT), version: z.int() });
export const headerSchema = stampSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export const markSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()).min(1) }),
  z.object({ end: z.literal(true), rows: z.int() }),
]);

export type Header = z.infer<typeof headerSchema>;

/** From what either driver reads, given the column's declared type. */
export function encode(value: unknown, type: string | undefined): unknown {
  if (value === null) return null;
  if (type === "BLOB") return Buffer.from(value as Uint8Array).toString("base64");
  if (type === "BOOLEAN") return Boolean(value);
  if (type !== "DATETIME") return value;
  // Both databases keep UTC, and may leave the zone unsaid.
  return new Date(typeof value === "string" ? value.replace(/ (.*)/, "T$1Z") : Number(value));
}

export function decode(value: unknown, type: string | undefined): unknown {
  if (typeof value !== "string") return value;
  if (type === "BLOB") return Buffer.from(value, "base64");
  return type === "DATETIME" ? new Date(value) : value;
}
