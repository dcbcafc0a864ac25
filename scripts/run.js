import { prepare } from "./prepare.js";

// `run.js <cli|site> <arguments of pupitre>`. One process, so that signals reach the server.
const [target] = process.argv.splice(2, 1);
await prepare(target === "site" ? "site" : "cli");
await import(new URL("../dist/cli.js", import.meta.url).href);
