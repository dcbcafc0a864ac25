import type { Command } from "commander";
import { stopOnSignal } from "../stop-on-signal";

async function start({ classroom }: { classroom?: boolean }): Promise<void> {
  const { settings } = await import("@/server/settings");
  const { databaseLocation } = await import("@/server/db/location");
  const database = databaseLocation();
  console.log(
    `Ouverture et mise à jour des données (${database.provider === "sqlite" ? database.file : "PostgreSQL"})…`,
  );

  const { serve } = await import("@/server/start/serve");
  const { firstAdminLink } = await import("@/server/accounts/first-admin-link");
  const server = await serve(classroom ? "0.0.0.0" : settings().PUPITRE_HOST);
  stopOnSignal(() => server.stop());

  const [address, ...others] = server.addresses;
  const link = await firstAdminLink();
  const lines = [
    "",
    `Pupitre est prêt : ${address}`,
    others.length > 0 && `Autres adresses : ${others.join(", ")}`,
    classroom && "Les étudiants du même réseau peuvent s’y connecter (HTTP, sans chiffrement).",
    link && `\nCréez le premier compte administrateur avec ce lien à usage unique :\n${link}`,
  ];
  console.log(lines.filter((line) => typeof line === "string").join("\n"));
}

export function registerStart(program: Command): void {
  program
    .command("start")
    .description("démarre le serveur")
    .option("--classroom", "sert aussi le réseau local, en HTTP")
    .action(start);
}
