import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT, runTool } from "../shell.js";

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function filesIn(folder, pattern) {
  return fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => path.join(entry.parentPath, entry.name));
}

/** Turbopack reaches external packages through symlinks with hashed names, and npm packs no symlink. */
function nameExternalsDirectly() {
  const links = path.join(ROOT, ".next/node_modules");
  const aliases = fs
    .readdirSync(links)
    .flatMap((name) =>
      name.startsWith("@")
        ? fs.readdirSync(path.join(links, name)).map((inner) => `${name}/${inner}`)
        : name,
    );
  const anyAlias = new RegExp(aliases.join("|"), "g");
  for (const location of filesIn(".next/server", /\.js$/)) {
    const code = fs.readFileSync(location, "utf8");
    fs.writeFileSync(
      location,
      code.replace(anyAlias, (alias) => alias.slice(0, alias.lastIndexOf("-"))),
    );
  }
  fs.rmSync(links, { recursive: true });
}

/** Next would compress each file again for every student who arrives. */
function compressStaticFiles() {
  for (const file of filesIn(".next/static", /\.(js|css)$/)) {
    fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file), { level: 9 }));
  }
}

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Construction du site (environ une minute, la première fois seulement)…",
  inputs: [
    "app",
    "components",
    "domain",
    "sandbox",
    "server",
    "generated/bundles.json",
    "next.config.js",
    "scripts/next-esm-loader.js",
    "package-lock.json",
  ],
  output: ".next",
  perform() {
    runTool("next/dist/bin/next", ["build"]);
    nameExternalsDirectly();
    compressStaticFiles();
  },
};
