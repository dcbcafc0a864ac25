import { execFile } from "node:child_process";
import path from "node:path";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");

/** Runs a command to its end, far from Paris. */
export function runPupitre(args: string[], settings: Record<string, string | undefined> = {}) {
  const { PATH, NODE_ENV } = process.env;
  const env = { PATH, NODE_ENV, TZ: "Pacific/Auckland", ...settings };
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env, maxBuffer: 1e8 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
