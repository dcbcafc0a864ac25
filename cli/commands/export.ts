import { type Command, Option } from "commander";
import { EXPORT_FORMATS } from "@/domain/exports/formats";
import type { ExportOptions } from "../export-session";

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("exporte les notes ou les copies d’une séance")
    .argument("<séance>", "ce qui suit /seances/ dans l’adresse de sa page")
    .addOption(
      new Option("--format <format>", "le format")
        .choices([...EXPORT_FORMATS, "copies"])
        .default("csv"),
    )
    .addOption(
      new Option("--worksheet <fichier>", "remplit une feuille d’évaluation Moodle").conflicts(
        "format",
      ),
    )
    .option("--out <fichier>", "le fichier à écrire")
    .option("--force", "remplace un fichier existant")
    .action(async (sessionId: string, options: ExportOptions) => {
      const { exportSession } = await import("../export-session");
      await exportSession(sessionId, options);
    });
}
