import fs from "node:fs";
import path from "node:path";
import { ROOT, runTool } from "../shell.js";

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Génération des clients de base de données…",
  inputs: ["prisma/schema.prisma"],
  output: "generated",
  perform() {
    const schema = fs.readFileSync(path.join(ROOT, "prisma/schema.prisma"), "utf8");
    fs.mkdirSync(path.join(ROOT, "generated"), { recursive: true });
    for (const provider of ["sqlite", "postgresql"]) {
      const file = path.join(ROOT, "generated", `${provider}.prisma`);
      fs.writeFileSync(
        file,
        schema
          .replace('provider = "sqlite"', `provider = "${provider}"`)
          .replace("../generated/sqlite", `./${provider}`),
      );
      // Naming any existing file stops Prisma from downloading an engine that `generate` never uses.
      runTool("prisma/build/index.js", ["generate", "--no-hints", "--schema", file], {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      });
    }
  },
};
