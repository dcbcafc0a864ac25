import type { Command } from "commander";
import { counted } from "@/domain/plural";
import { Refusal } from "@/domain/refusal";
import { userPath } from "../user-path";

async function check(typed: string[], { json }: { json?: boolean }): Promise<void> {
  const { checkModule } = await import("@/server/content/check-module");
  const { describeFault } = await import("@/server/content/content-files");
  const { moduleFolders, modulesAt } = await import("@/server/content/directories");
  const folders =
    typed.length > 0 ? typed.map(userPath).flatMap(modulesAt) : [...moduleFolders().values()];
  const checks = await Promise.all(folders.map(checkModule));

  const inFrench = (points: number): string => points.toLocaleString("fr-FR");
  const summary = checks.flatMap(({ module, faults, proofs }) => [
    `${module} : ${faults.length > 0 ? counted(faults.length, "erreur") : "aucune erreur"}`,
    ...proofs.map(
      ({ exercise, solution, starter, max }) =>
        `  ${exercise} : solution ${inFrench(solution)}/${inFrench(max)}, code de départ ${inFrench(starter)}/${inFrench(max)}`,
    ),
  ]);
  console.log(json ? JSON.stringify(checks, null, 2) : summary.join("\n"));
  const faults = checks.flatMap((result) => result.faults);
  if (faults.length > 0) throw new Refusal("invalid", faults.map(describeFault).join("\n"));
}

export function registerCheck(program: Command): void {
  program
    .command("check")
    .description("vérifie des modules, leurs barèmes et leurs solutions de référence")
    .argument("[dossiers...]", "un module ou un dossier de modules ; tous les modules par défaut")
    .option("--json", "écrit le résultat en JSON")
    .action(check);
}
