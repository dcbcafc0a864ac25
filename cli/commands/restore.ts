import type { Command } from "commander";
import { counted } from "@/domain/plural";
import { DEFAULT_TIME_ZONE, formatDateTime } from "@/domain/time";
import { openUserFile } from "../read-user-file";

async function restore(file: string, { force }: { force?: boolean }): Promise<void> {
  const { databaseLocation } = await import("@/server/db/location");
  const { restoreBackup } = await import("@/server/backups/restore-backup");
  const location = databaseLocation();
  const source = (await openUserFile(file)).createReadStream();
  const { createdAt, rows } = await restoreBackup(location, source, { replace: force });
  const count = (table: string, one: string): string => counted(rows.get(table) ?? 0, one);
  const lines = [
    `Sauvegarde du ${formatDateTime(createdAt, DEFAULT_TIME_ZONE)} (heure de Paris) restaurée dans ${location.provider === "sqlite" ? location.file : "PostgreSQL"}.`,
    `${count("User", "compte")}, ${count("ClassSession", "séance")}, ${count("Submission", "copie")}, ${count("Upload", "photo")}.`,
    "Chacun devra se reconnecter. Si vous utilisiez un modèle de langage, saisissez de nouveau sa clé.",
  ];
  console.log(lines.join("\n"));
}

export function registerRestore(program: Command): void {
  program
    .command("restore")
    .description("restaure une sauvegarde dans SQLite ou PostgreSQL, serveur arrêté")
    .argument("<fichier>", "la sauvegarde")
    .option("--force", "remplace définitivement les données existantes")
    .action(restore);
}
