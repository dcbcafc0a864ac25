import type { Command } from "commander";
import { stopOnSignal } from "../stop-on-signal";

async function work(): Promise<void> {
  const { startWorker } = await import("@/server/replicas/start-worker");
  stopOnSignal(await startWorker());
  console.log("Le correcteur automatique est prêt.");
}

export function registerWorker(program: Command): void {
  program
    .command("worker")
    .description("ajoute de la capacité de correction à une installation sur PostgreSQL")
    .action(work);
}
