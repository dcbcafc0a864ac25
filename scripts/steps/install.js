import { run } from "../shell.js";

/** @type {import("../prepare.js").Step} */
export const step = {
  announcement: "Installation des dépendances…",
  inputs: ["package-lock.json"],
  output: "node_modules",
  perform: () => run("npm", ["install", "--include=dev", "--ignore-scripts", "--no-save"]),
};
