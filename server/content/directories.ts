import fs from "node:fs";
import path from "node:path";
import { Refusal } from "@/domain/refusal";
import { packageRoot } from "@/server/package-root";

export const MODULE_FILE = "module.yaml";
export const EXERCISE_FILE = "exercise.yaml";

/** The instructor's directory comes first, so that their module replaces a shipped one of that id. */
function contentDirectories(): string[] {
  const shipped = path.join(/* turbopackIgnore: true */ packageRoot(), "content");
  const own = process.env.PUPITRE_CONTENT_DIR;
  if (!own) return [shipped];
  if (!fs.statSync(own, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal("invalid", `PUPITRE_CONTENT_DIR : « ${own} » n’est pas un dossier.`);
  }
  return [path.resolve(/* turbopackIgnore: true */ own), shipped];
}

export function foldersHolding(file: string, parent: string): string[] {
  return fs
    .readdirSync(parent)
    .sort()
    .map((name) => path.join(/* turbopackIgnore: true */ parent, name))
    .filter((folder) => fs.existsSync(path.join(/* turbopackIgnore: true */ folder, file)));
}

/** Each module's folder, by module id. */
export function moduleFolders(): Map<string, string> {
  const folders = new Map<string, string>();
  for (const directory of contentDirectories()) {
    for (const folder of foldersHolding(MODULE_FILE, directory)) {
      if (!folders.has(path.basename(folder))) folders.set(path.basename(folder), folder);
    }
  }
  return folders;
}

export function exerciseFolders(): string[] {
  return [...moduleFolders().values()].flatMap((folder) => foldersHolding(EXERCISE_FILE, folder));
}

/** The module that this folder is, or the modules that it holds. */
export function modulesAt(folder: string): string[] {
  if (fs.existsSync(path.join(/* turbopackIgnore: true */ folder, MODULE_FILE))) return [folder];
  const isFolder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const modules = isFolder ? foldersHolding(MODULE_FILE, folder) : [];
  if (modules.length === 0)
    throw new Refusal("invalid", `Aucun ${MODULE_FILE} dans « ${folder} ».`);
  return modules;
}
