import type { Command } from "commander";

async function printLink(email: string): Promise<void> {
  const { withDatabase } = await import("../with-database");
  const { recoverAccount } = await import("@/server/accounts/recover-account");
  const { instance } = await import("@/server/instance");
  const { PUPITRE_PUBLIC_URL, PORT } = (await import("@/server/settings")).settings();
  instance.address = PUPITRE_PUBLIC_URL ?? `http://localhost:${PORT}`;
  console.log(...(await withDatabase(() => recoverAccount(email))));
}

export function registerLink(program: Command): void {
  program
    .command("link")
    .description("affiche un lien d’accès, pour un administrateur qui a perdu son mot de passe")
    .argument("<adresse>", "l’adresse de courriel du compte")
    .action(printLink);
}
