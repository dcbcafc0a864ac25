import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { ROOT } from "../shell.js";

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Compilation de la commande pupitre…",
  inputs: ["cli", "server", "sandbox", "domain", "prisma/schema.prisma"],
  output: "dist",
  async perform() {
    fs.rmSync(path.join(ROOT, "dist/chunks"), { recursive: true, force: true });
    await build({
      absWorkingDir: ROOT,
      entryPoints: { cli: "cli/main.ts", "checks-worker": "server/checks/worker.ts" },
      outdir: "dist",
      chunkNames: "chunks/[name]-[hash]",
      bundle: true,
      // Each command then loads only its own code.
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
      logLevel: "warning",
    });
  },
};
