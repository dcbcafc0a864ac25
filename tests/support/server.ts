import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { freePort } from "@/scripts/free-port";
import { attachDatabase, scratchFolder } from "./database";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");

/** Chromium maps this name to loopback and, as on a classroom network, does not treat it as secure. */
export const CLASSROOM_HOST = "classe.test";

/** Runs `pupitre <args>` until it says that it is ready. */
export async function spawnPupitre(args: string[], env: Record<string, string | undefined>) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
  });
  const exited = once(child, "exit");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        if (/est prêt/.test(output)) resolve();
      });
    }
    void exited.then(() => reject(new Error(`pupitre ${args.join(" ")} ended:\n${output}`)));
  });
  return {
    pid: child.pid!,
    output: () => output,
    async kill(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/**
 * The production server on an empty database. This process's `db()` is attached to the same one,
 * so factories work; but the server hears no event from here, so change phases through the page
 * when a screen must follow live.
 */
export async function startServer(settings: Record<string, string> = {}, args: string[] = []) {
  const port = settings.PORT ?? String(await freePort());
  const env = {
    PORT: port,
    PUPITRE_DATA_DIR: settings.PUPITRE_DATA_DIR ?? scratchFolder(),
    TZ: "America/Los_Angeles",
    ...settings,
  };
  let running = await spawnPupitre(["start", ...args], env);
  await attachDatabase(env);
  return {
    env,
    /** For the browser. */
    url: `http://${CLASSROOM_HOST}:${port}`,
    /** For Node. */
    localUrl: `http://127.0.0.1:${port}`,
    pid: () => running.pid,
    output: () => running.output(),
    attach: () => attachDatabase(env),
    kill: (signal?: NodeJS.Signals) => running.kill(signal),
    async restart() {
      await running.kill();
      running = await spawnPupitre(["start", ...args], env);
    },
    async remove() {
      await running.kill();
      fs.rmSync(env.PUPITRE_DATA_DIR, { recursive: true, force: true });
    },
  };
}
