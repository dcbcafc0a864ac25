import { runTool } from "../shell.js";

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
  perform: () => runTool("next/dist/bin/next", ["build"]),
};
