import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { ROOT } from "../shell.js";

const OUTPUT = "dist/copy-worker";

/** The site's own styles, less the fonts, which a stand-alone file could not fetch. */
function siteStyles() {
  const folder = path.join(ROOT, ".next/static");
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".css"))
    .map((name) => fs.readFileSync(path.join(folder, name), "utf8"))
    .join("")
    .replaceAll(/@font-face\{[^}]*\}/g, "");
}

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Préparation de l’export des copies…",
  inputs: [".next/BUILD_ID", "cli/copy-worker.ts"],
  output: OUTPUT,
  async perform() {
    fs.rmSync(path.join(ROOT, OUTPUT), { recursive: true, force: true });
    await build({
      absWorkingDir: ROOT,
      entryPoints: ["cli/copy-worker.ts"],
      outdir: OUTPUT,
      // Libraries too: Mermaid and the icons are not installed with the package.
      bundle: true,
      splitting: true,
      minify: true,
      define: { "process.env.NODE_ENV": '"production"' },
      banner: {
        js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
      },
      platform: "node",
      format: "esm",
      target: "node20",
      logLevel: "error",
    });
    fs.writeFileSync(path.join(ROOT, OUTPUT, "site.css"), siteStyles());
  },
};
