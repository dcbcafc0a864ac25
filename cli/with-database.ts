import fs from "node:fs";
import { Refusal } from "@/domain/refusal";
import { databaseLocation } from "@/server/db/location";
import { closeDatabase, openDatabase } from "@/server/db/open";

/** A mistyped folder must not pass for an instance with no data. */
export function requireExistingDatabase(): void {
  const location = databaseLocation();
  if (location.provider === "sqlite" && !fs.existsSync(location.file)) {
    throw new Refusal(
      "invalid",
      `Aucune donnée dans ${location.file}. Donnez à cette commande les mêmes PUPITRE_DATA_DIR et DATABASE_URL qu’au serveur.`,
    );
  }
}

export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  requireExistingDatabase();
  await openDatabase();
  try {
    return await work();
  } finally {
    await closeDatabase();
  }
}
