import path from "node:path";
import type { Command } from "commander";
import { counted } from "@/domain/plural";
import { excessIn } from "@/domain/sheets/limits";
import { outlineOf, type SheetOutline } from "@/domain/sheets/sheet";
import { readUserFile } from "../read-user-file";

interface Options {
  dryRun?: boolean;
  json?: boolean;
}

function describe({ title, exercises, withheld }: SheetOutline): string {
  const size = (text: string): string =>
    counted(text.split("\n").filter((line) => line.trim()).length, "ligne");
  return [
    title,
    ...exercises.map(
      (exercise, index) =>
        `  ${index + 1}. ${exercise.title}${exercise.minutes ? ` (${exercise.minutes} min)` : ""} : énoncé de ${size(exercise.statement)}, ${exercise.corrige ? `corrigé de ${size(exercise.corrige)}` : "aucun corrigé trouvé"}`,
    ),
    withheld ? `Passages retenus, à relire : ${size(withheld)}.` : "Aucun passage douteux.",
  ].join("\n");
}

async function importFile(file: string, { dryRun, json }: Options): Promise<void> {
  const { readSheetFile } = await import("@/server/sheets/read-sheet-file");
  const sheet = readSheetFile({ name: path.basename(file), bytes: await readUserFile(file) });
  const outline = outlineOf(sheet);
  const excess = dryRun && excessIn(sheet);
  if (excess) console.error(`L’import serait refusé. ${excess}`);
  if (dryRun) return console.log(json ? JSON.stringify(outline, null, 2) : describe(outline));

  const { withDatabase } = await import("../with-database");
  const { storeSheet } = await import("@/server/sheets/import-sheet");
  const { id } = await withDatabase(() => storeSheet(sheet, null));
  const next = `Feuille importée. Relisez-la et confirmez-la sur la page /modules/${id}/relecture.`;
  console.log(json ? JSON.stringify({ id, ...outline }, null, 2) : `${describe(outline)}\n${next}`);
}

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("fait un module d’une feuille d’exercices en Markdown")
    .argument("<feuille.md>", "la feuille, corrigés compris")
    .option("--dry-run", "montre ce qui est lu, sans rien écrire")
    .option("--json", "écrit le résultat en JSON")
    .action(importFile);
}
