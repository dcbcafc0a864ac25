import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../shell.js";

const SOURCES = "components/bundles";
const PAGE_YJS = "./components/code-editor/page-yjs.ts";
const OUTPUT = "dist/bundles";

/**
 * Monaco, Mermaid and the workers are large and seldom change: built apart from the site, they are
 * compressed once, and cached for good under a folder named after their contents.
 * @type {import("../prepare.js").Step}
 */
export const step = {
  announcement: "Préparation de l’éditeur et du bac à sable…",
  inputs: [
    SOURCES,
    PAGE_YJS,
    "components/diagrams/draw-mermaid.ts",
    "sandbox",
    "domain/reports",
    "package-lock.json",
  ],
  output: OUTPUT,
  async perform() {
    const { outputFiles } = await build({
      absWorkingDir: ROOT,
      entryPoints: [`${SOURCES}/*.ts`],
      outdir: OUTPUT,
      bundle: true,
      splitting: true,
      minify: true,
      format: "esm",
      target: "es2022",
      alias: {
        // Both are for y-monaco, which knows Monaco by an older path.
        "monaco-editor/esm/vs/editor/editor.api.js": "monaco-editor/editor/editor.api.js",
        yjs: PAGE_YJS,
      },
      loader: { ".ttf": "file", ".wasm": "file" },
      write: false,
      logLevel: "error",
    });
    const version = outputFiles
      .reduce((hash, file) => hash.update(file.contents), createHash("sha256"))
      .digest("hex")
      .slice(0, 12);
    const output = path.join(ROOT, OUTPUT);
    fs.rmSync(output, { recursive: true, force: true });
    fs.mkdirSync(path.join(output, version), { recursive: true });
    for (const file of outputFiles) {
      const target = path.join(output, version, path.basename(file.path));
      fs.writeFileSync(target, file.contents);
      fs.writeFileSync(`${target}.gz`, gzipSync(file.contents));
    }
    fs.writeFileSync(path.join(ROOT, "generated/bundles.json"), JSON.stringify({ version }));
  },
};
