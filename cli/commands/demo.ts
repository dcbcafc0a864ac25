import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Command } from "commander";
import { stopOnSignal } from "../stop-on-signal";

async function demo(): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pupitre-demo-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  // The port alone is taken from the environment: the rest would lead to a real instance's data.
  const { loadSettings } = await import("@/server/settings");
  const { PUPITRE_HOST } = loadSettings({
    PORT: process.env.PORT || "3100",
    PUPITRE_DATA_DIR: folder,
  });

  console.log("Création d’une classe de démonstration…");
  const { serve } = await import("@/server/start/serve");
  const { instance } = await import("@/server/instance");
  const { seedDemo } = await import("../demo/seed-demo");
  const server = await serve(PUPITRE_HOST);
  stopOnSignal(() => server.stop());
  instance.demoAccounts = await seedDemo();
  console.log(
    `\nPupitre est prêt : ${instance.address}\nChoisissez un rôle sur la page de connexion. Tout s’efface à l’arrêt (Ctrl+C).`,
  );
}

export function registerDemo(program: Command): void {
  program
    .command("demo")
    .description("démarre une classe de démonstration, effacée à l’arrêt")
    .action(demo);
}
