import { prepare } from "./prepare.js";

await prepare(process.argv[2] === "cli" ? "cli" : "site");
