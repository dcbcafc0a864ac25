import path from "node:path";
import { settings } from "../settings";

export type Location =
  | { provider: "sqlite"; file: string }
  | { provider: "postgresql"; url: string };

export function databaseLocation(): Location {
  const { DATABASE_URL: url, PUPITRE_DATA_DIR: folder } = settings();
  if (url && !url.startsWith("file:")) return { provider: "postgresql", url };
  const file = url
    ? path.resolve(url.replace(/^file:(\/\/)?/, ""))
    : path.join(folder, "pupitre.db");
  return { provider: "sqlite", file };
}
