import { gradeInFolder } from "@/server/checks/grade-answer";
import {
  BREAKER_INSIDE,
  CORRECT,
  edited,
  EXERCISE,
  REFERENCE,
  RETRY_INSIDE,
  STARTER,
} from "@/tests/fixtures/resilience/corpus";
import { FAULTS } from "@/tests/fixtures/resilience/faults";
import { type Graded, prepareRivals } from "./rivals";

const WARM_UP_ROUNDS = 15;
const ROUNDS = 25;

const ANSWERS = [
  REFERENCE,
  STARTER,
  RETRY_INSIDE,
  CORRECT["state-machine-timer"] ?? "",
  CORRECT["sequential-buffered"] ?? "",
  CORRECT["lazy-getter"] ?? "",
  edited(BREAKER_INSIDE, ...(FAULTS.retry?.["replays everything"] ?? [])),
  edited(BREAKER_INSIDE, ...(FAULTS.breaker?.["no breaker"] ?? [])),
];

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Through the pool, as the server does. The CPU time is that of the whole process. */
async function pupitre(rounds: number): Promise<{ scores: number[]; cpuMs: number }> {
  const scores: number[] = [];
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) {
    for (const [index, source] of ANSWERS.entries()) {
      const { full } = await gradeInFolder(EXERCISE, `${source}\n// ${round}`);
      scores[index] = full.criteria.reduce((sum, { score }) => sum + score, 0);
    }
  }
  const { user, system } = process.cpuUsage(before);
  return { scores, cpuMs: (user + system) / 1000 / rounds / ANSWERS.length };
}

/** CPU milliseconds for one full grading, by each grader, on the same answers and scenarios. */
export async function measureThroughput(): Promise<Record<string, number>> {
  const rivals = await prepareRivals();
  const warming = await pupitre(WARM_UP_ROUNDS);
  const ours = await pupitre(ROUNDS);

  function cpuOf(grade: (source: string) => Graded, rounds: number): number {
    const graded = Array.from({ length: rounds }, () => ANSWERS.map(grade)).flat();
    const scores = graded.slice(0, ANSWERS.length).map(({ score }) => score);
    if (scores.join() !== ours.scores.join())
      throw new Error(`A rival scores ${scores.join()}, and Pupitre ${ours.scores.join()}`);
    return mean(graded.map(({ cpuMs }) => cpuMs));
  }
  const freshNodeCpuMs = cpuOf(rivals.freshNode, 3);
  const tscThenNodeCpuMs = cpuOf(rivals.tscThenNode, 1);
  const emptyNodeCpuMs = mean(Array.from({ length: 20 }, rivals.emptyNode));

  return {
    pupitreCpuMs: ours.cpuMs,
    pupitreWhileWarmingCpuMs: warming.cpuMs,
    freshNodeCpuMs,
    tscThenNodeCpuMs,
    emptyNodeCpuMs,
    timesFreshNode: freshNodeCpuMs / ours.cpuMs,
    timesTscThenNode: tscThenNodeCpuMs / ours.cpuMs,
    timesEmptyNode: emptyNodeCpuMs / ours.cpuMs,
  };
}
