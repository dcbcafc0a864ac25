import { program } from "commander";
import { measureAgentTurns } from "./agent-turns";
import { measureContainment } from "./containment";
import { measureCrowdedQueue } from "./crowded-queue";
import { measureThroughput } from "./throughput";
import { measureVerdicts } from "./verdicts";

const PARTS: Record<string, () => Promise<Record<string, number>>> = {
  throughput: measureThroughput,
  agents: measureAgentTurns,
  containment: measureContainment,
  crowd: measureCrowdedQueue,
  verdicts: measureVerdicts,
};

const { only, json } = program
  .name("bench:grader")
  .description("Measures the grader against graders that start a process for each answer.")
  .option("--only <part>", Object.keys(PARTS).join(" or "))
  .option("--json", "print one JSON value")
  .parse()
  .opts<{ only?: string; json?: true }>();

const figures: Record<string, number> = {};
for (const [name, measure] of Object.entries(PARTS)) {
  if (only === undefined || only === name) Object.assign(figures, await measure());
}
if (json) console.log(JSON.stringify(figures));
else
  for (const [name, value] of Object.entries(figures))
    console.log(name.padEnd(28), value.toFixed(1));
