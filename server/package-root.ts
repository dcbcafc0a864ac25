import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { singleton } from "./singleton";

/** Bundlers move this file about, so the root is the nearest folder that holds the migrations. */
export function packageRoot(): string {
  return singleton("packageRoot", () => {
    let folder = path.dirname(fileURLToPath(import.meta.url));
    while (!fs.existsSync(path.join(/* turbopackIgnore: true */ folder, "prisma", "migrations"))) {
      if (folder === path.dirname(folder)) throw new Error("Pupitre's package root was not found");
      folder = path.dirname(folder);
    }
    return folder;
  });
}
