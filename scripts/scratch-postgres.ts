import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort } from "./free-port";
import { findProgram } from "./programs.js";

export interface ScratchPostgres {
  url: string;
  start(): void;
  /** No clean shutdown: the next start recovers from the log, as after a crash. */
  crash(): void;
  remove(): void;
}

const NOBODY = 65_534;

/** A throw-away PostgreSQL server on loopback, for tests and for writing migrations. */
export async function startScratchPostgres(): Promise<ScratchPostgres> {
  const pgCtl = findProgram("pg_ctl");
  if (!pgCtl) throw new Error("PostgreSQL's server is not installed (Debian: postgresql)");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "pupitre-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) fs.chownSync(folder, user.uid, user.gid);
  const control = (...args: string[]): void => {
    execFileSync(pgCtl, ["-D", "data", ...args], { cwd: folder, stdio: "pipe", ...user });
  };
  const port = await freePort();
  const start = (): void =>
    control("start", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const crash = (): void => control("stop", "-m", "immediate");

  control("init", "-o", "-U pupitre -A trust -E UTF8 --no-locale --no-sync");
  start();
  return {
    url: `postgresql://pupitre@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      if (fs.existsSync(path.join(folder, "data/postmaster.pid"))) crash();
      fs.rmSync(folder, { recursive: true });
    },
  };
}
