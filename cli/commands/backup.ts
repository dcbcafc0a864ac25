import type { Command } from "commander";

async function backup(file: string | undefined, { force }: { force?: boolean }): Promise<void> {
  const { existingDatabase } = await import("../existing-database");
  const { writeUserFile } = await import("../write-user-file");
  const { createBackup } = await import("@/server/backups/create-backup");
  const location = existingDatabase();
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const written = await writeUserFile(
    file ?? `pupitre-${stamp}.jsonl.gz`,
    createBackup(location),
    force,
  );
  console.log(`Sauvegarde écrite : ${written}`);
}

export function registerBackup(program: Command): void {
  program
    .command("backup")
    .description("sauvegarde toutes les données, même pendant une séance")
    .argument("[fichier]", "le fichier à écrire")
    .option("--force", "remplace un fichier existant")
    .action(backup);
}
