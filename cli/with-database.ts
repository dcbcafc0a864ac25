import { closeDatabase, openDatabase } from "@/server/db/open";
import { existingDatabase } from "./existing-database";

export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  existingDatabase();
  await openDatabase();
  try {
    return await work();
  } finally {
    await closeDatabase();
  }
}
