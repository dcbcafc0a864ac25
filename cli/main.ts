#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { isRefusal } from "@/domain/refusal";
import { COMMANDS } from "./commands";

const HELP_TITLES: Record<string, string> = {
  "Usage:": "Utilisation :",
  "Arguments:": "Arguments :",
  "Options:": "Options :",
  "Commands:": "Commandes :",
};

const program = new Command("pupitre")
  .description("Plateforme de cours sur l’IA multi-agents")
  .helpOption("-h, --help", "affiche cette aide")
  .helpCommand("help [commande]", "affiche l’aide d’une commande")
  .configureHelp({ styleTitle: (title) => HELP_TITLES[title] ?? title })
  // Commander words its errors in English: name the culprit in French, then show the usage.
  .configureOutput({
    outputError: (text, write) => {
      const culprit = /'([^']+)'/.exec(text)?.[1];
      write(`Utilisation incorrecte${culprit ? ` : vérifiez « ${culprit} »` : ""}.\n`);
    },
  })
  .showHelpAfterError()
  .exitOverride();

for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!isRefusal(error)) throw error;
  console.error(error.message);
  process.exit(1);
}
