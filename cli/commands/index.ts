import type { Command } from "commander";
import { registerBackup } from "./backup";
import { registerCheck } from "./check";
import { registerExport } from "./export";
import { registerGrade } from "./grade";
import { registerImport } from "./import";
import { registerRestore } from "./restore";
import { registerRoster } from "./roster";
import { registerLink } from "./link";
import { registerDemo } from "./demo";
import { registerStart } from "./start";
import { registerWorker } from "./worker";

/** Each command imports its work inside its action, so that the others start fast. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerStart,
  registerWorker,
  registerDemo,
  registerLink,
  registerGrade,
  registerCheck,
  registerImport,
  registerRoster,
  registerExport,
  registerBackup,
  registerRestore,
];
