import path from "node:path";

/** npm runs scripts from the project's root, but the user typed the path where they stood. */
export function userPath(typed: string): string {
  const runByOurScripts = process.env.npm_package_name === "pupitre";
  return path.resolve((runByOurScripts && process.env.INIT_CWD) || process.cwd(), typed);
}
