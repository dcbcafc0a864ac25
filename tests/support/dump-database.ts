import { Prisma } from "@/generated/sqlite/client";
import { db } from "@/server/db/client";

export const MODELS = Object.values(Prisma.ModelName);

/** Every row of every model as Prisma reads it, in an order that does not depend on the database. */
export async function dumpDatabase() {
  const client = db() as unknown as Record<string, { findMany(): Promise<object[]> }>;
  const dump: Record<string, string[]> = {};
  for (const model of MODELS) {
    const rows = await client[model[0]!.toLowerCase() + model.slice(1)]!.findMany();
    dump[model] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return dump;
}
