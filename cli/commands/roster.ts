import type { Command } from "commander";
import { summarize } from "@/domain/rosters/outcomes";
import type { Roster, RosterImport } from "@/domain/rosters/roster";
import { readUserFile } from "../read-user-file";

interface Options {
  session?: string;
  dryRun?: boolean;
  json?: boolean;
}

async function readAlone(source: Uint8Array): Promise<Roster> {
  const { readRoster } = await import("@/server/rosters/read-roster");
  return readRoster(source);
}

async function enrol(source: Uint8Array, sessionId: string, dryRun = false): Promise<RosterImport> {
  const { withDatabase } = await import("../with-database");
  const { importRoster } = await import("@/server/rosters/import-roster");
  return withDatabase(() => importRoster(null, { sessionId, source, dryRun }));
}

async function roster(file: string, options: Options, command: Command): Promise<void> {
  const { session, dryRun, json } = options;
  if (!session && !dryRun) command.error("'--session ou --dry-run'");
  const source = await readUserFile(file);
  const enrolled = session ? await enrol(source, session, dryRun) : undefined;
  const result = enrolled ?? (await readAlone(source));
  if (json) return console.log(JSON.stringify(result));

  const lines = result.students.map(({ lastName, firstName, email, studentNumber, group }) =>
    [lastName, firstName, email, studentNumber, group].join("\t").trimEnd(),
  );
  if (dryRun) console.log(lines.join("\n"));
  for (const { row, message } of result.problems) console.error(`Ligne ${row} : ${message}`);
  if (enrolled) console.log(`${dryRun ? "Prévu" : "Liste importée"} : ${summarize(enrolled)}.`);
}

export function registerRoster(program: Command): void {
  program
    .command("roster")
    .description("lit une liste de classe (CSV ou XLSX) et l’inscrit à une séance")
    .argument("<fichier>", "la liste")
    .option("--session <id>", "la séance : ce qui suit /seances/ dans l’adresse de sa page")
    .option("--dry-run", "montre ce qui est lu, sans rien écrire")
    .option("--json", "écrit le résultat en JSON")
    .action(roster);
}
