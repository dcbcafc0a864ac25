import fs from "node:fs";
import path from "node:path";
import { ROOT, runTool } from "../shell.js";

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
  for (const file of fs.readdirSync(path.join(ROOT, ".next/server"), {
    recursive: true,
    withFileTypes: true,
  })) {
    if (!file.isFile() || !file.name.endsWith(".js")) continue;
    const location = path.join(file.parentPath, file.name);
    const code = fs.readFileSync(location, "utf8");
    fs.writeFileSync(
      location,
      code.replace(anyAlias, (alias) => alias.slice(0, alias.lastIndexOf("-"))),
    );
  }
  fs.rmSync(links, { recursive: true });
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
    "package-lock.json",
  ],
  output: ".next",
  perform() {
    runTool("next/dist/bin/next", ["build"]);
    nameExternalsDirectly();
  },
};
