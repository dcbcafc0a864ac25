import type { Command } from "commander";

export function registerGrade(program: Command): void {
  program
    .command("grade")
    .description("note des réponses à un exercice de code, sans base de données")
    .argument("<exercice>", "identifiant de l’exercice, par exemple resilience")
    .argument("<fichiers...>", "réponses en TypeScript")
    .option("--json", "écrit le résultat en JSON")
    .action(async (exerciseId: string, files: string[], { json }: { json?: boolean }) => {
      const { gradeFiles, describeResult } = await import("../grade-files");
      const results = await gradeFiles(exerciseId, files);
      console.log(
        json ? JSON.stringify(results, null, 2) : results.map(describeResult).join("\n\n"),
      );
    });
}
