import { prepare } from "./prepare.js";

// `bench.js <name> <its arguments>` runs bench/<name>/main.ts against the production build.
const [name] = process.argv.splice(2, 1);
await prepare("site");
const { register } = await import("tsx/esm/api");
register();
await import(new URL(`../bench/${name}/main.ts`, import.meta.url).href);
