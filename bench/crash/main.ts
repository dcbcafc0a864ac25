// `npm run bench:crash -- --rounds 50`: is anything acknowledged lost when the server is killed?
import { parseArgs } from "node:util";
import { playCrashRounds } from "@/tests/support/crash-rounds";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "50" },
    students: { type: "string", default: "30" },
  },
});
const result = await playCrashRounds({
  rounds: Number(values.rounds),
  students: Number(values.students),
});
console.log(JSON.stringify(result));
process.exit(result.lost.length === 0 && result.integrity === "ok" ? 0 : 1);
