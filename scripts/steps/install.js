import fs from "node:fs";
import path from "node:path";
import { ROOT, run } from "../shell.js";

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Installation des dépendances…",
  inputs: ["package-lock.json"],
  output: "node_modules",
  perform() {
    const npmJustDidIt =
      process.env.npm_lifecycle_event === "prepare" &&
      fs.existsSync(path.join(ROOT, "node_modules/tailwindcss"));
    // The npm that started this script hands down its own options, --global included.
    const here = ["--global=false", "--dry-run=false", "--prefix=."];
    if (!npmJustDidIt)
      run("npm", ["install", "--include=dev", "--ignore-scripts", "--no-save", ...here]);
  },
};
