import { spawnSync } from "node:child_process";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);

/**
 * Runs a program from the project's root, and ends this process if it fails.
 * Its output goes to standard error, which keeps standard output for `--json`.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ["inherit", 2, 2],
    // On Windows, npm is a batch file.
    shell: process.platform === "win32" && command === "npm",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...env },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} script A path under node_modules.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function runTool(script, args, env) {
  run(process.execPath, [path.join(ROOT, "node_modules", script), ...args], env);
}
