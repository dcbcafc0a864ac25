import fs from "node:fs";
import path from "node:path";
import { gradeAnswer } from "@/server/checks/grade-answer";
import { runInPool } from "@/server/checks/pool";
import { packageRoot } from "@/server/package-root";

const RUNS = 200;

function handoffFile(name: string): string {
  return fs.readFileSync(path.join(packageRoot(), "content/handoff", name), "utf8");
}

async function sortedTimes(runs: number, work: () => Promise<void>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < runs) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b);
}

/** A turn is the lesson's third cell, whole: compiling, the sandbox, ADK and one handoff. */
export async function measureAgentTurns(): Promise<Record<string, number>> {
  const cell = handoffFile("lesson/transfert.ts");
  const solution = handoffFile("chaine/private/solution.ts");

  async function turn(): Promise<void> {
    const played = await runInPool("cell", { source: cell });
    const result = played?.run.trace?.conversations[0]?.turns[0]?.result;
    if (result?.handoffs.length !== 1) throw new Error("The turn did not hand over");
  }
  async function grading(): Promise<void> {
    const { full } = await gradeAnswer("handoff", "chaine", solution);
    if (full.criteria.some(({ score, max }) => score < max)) throw new Error("Points were lost");
  }

  const [coldTurnMs = NaN] = await sortedTimes(1, turn);
  const turns = await sortedTimes(RUNS, turn);
  const gradings = await sortedTimes(RUNS, grading);
  return {
    coldTurnMs,
    warmTurnMedianMs: turns[RUNS / 2] ?? NaN,
    warmTurnP95Ms: turns[RUNS * 0.95] ?? NaN,
    chaineGradingMedianMs: gradings[RUNS / 2] ?? NaN,
  };
}
