import fs from "node:fs";
import { Refusal } from "@/domain/refusal";
import { databaseLocation, type Location } from "@/server/db/location";

/** A mistyped folder must not pass for an instance with no data. */
export function existingDatabase(): Location {
  const location = databaseLocation();
  if (location.provider === "sqlite" && !fs.existsSync(location.file)) {
    throw new Refusal(
      "invalid",
      `Aucune donnée dans ${location.file}. Donnez à cette commande les mêmes PUPITRE_DATA_DIR et DATABASE_URL qu’au serveur.`,
    );
  }
  return location;
}
