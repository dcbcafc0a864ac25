import { InvalidArgumentError, program } from "commander";
import { startServer } from "@/tests/support/server";
import { openLongDraft } from "./open-long-draft";
import { playClass } from "./play-class";

function positive(value: string): number {
  if (!/^[1-9]\d*$/.test(value))
    throw new InvalidArgumentError("A positive whole number is needed.");
  return Number(value);
}

const options = program
  .name("bench:class")
  .description("Plays a class against the production build, on loopback.")
  .option("--students <count>", "students, in pairs", positive, 1000)
  .option("--seconds <count>", "how long they work before they all submit", positive, 30)
  .option("--slow-link", "300 ms of lag each way, and a cut every 7 seconds")
  .option(
    "--long-draft",
    "instead of a class, time the opening of a draft with 90 minutes of edits",
  )
  .option("--json", "print one JSON value")
  .parse()
  .opts<{ students: number; seconds: number; slowLink?: true; longDraft?: true; json?: true }>();

const server = await startServer();
try {
  const figures = await (options.longDraft ? openLongDraft(server) : playClass(server, options));
  if (options.json) console.log(JSON.stringify(figures));
  else for (const [name, value] of Object.entries(figures)) console.log(name.padEnd(18), value);
} finally {
  await server.remove();
}
// The simulated browsers would try to reconnect for ever.
process.exit();
