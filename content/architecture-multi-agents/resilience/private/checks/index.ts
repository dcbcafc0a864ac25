import type { Answer, Award, Findings, HiddenChecks } from "@/sandbox/checks";
import { growth, jitter, shortWaits } from "../../checks/judges/backoff";
import { cooldown, probe, threshold } from "../../checks/judges/breaker";
import { LETTER_RULES } from "../../checks/judges/dead-letters";
import { DEGRADATION_RULES } from "../../checks/judges/degradation";
import { distinctIds, LOG_RULES } from "../../checks/judges/logs";
import { attempts, hasRetry } from "../../checks/judges/retry";
import { apply, type Rule } from "../../checks/judges/rule";
import { TIMEOUT, type Fault, type Run } from "../../checks/run";
import {
  failedProbe,
  failureOnRecord,
  manyRetries,
  outage,
  passingFailure,
} from "../../checks/scripts";
import { perform, type Script, type Setting } from "../../checks/stage";
import { scenarioOf } from "../../checks/timeline";
import { RATE_LIMIT, RETRYABLE, UNAVAILABLE } from "./faults";
import { noFatalReplay, othersUnguarded, ownBreaker, resets } from "./rules";
import * as scripts from "./scripts";

const HIDDEN = "hidden-";

const SETTING: Setting = {
  prefix: HIDDEN,
  seed: 7349,
  task: (number) => `Contrepartie ${(number * 7907).toString(36).toUpperCase()}, revue annuelle`,
  latency: { analyste: 44, redacteurNotes: 31, enrichisseur: 67 },
};

async function run(answer: Answer): Promise<Findings> {
  const runs: Run[] = [];
  async function play(script: Script): Promise<Run> {
    const played = await perform(answer, SETTING, script);
    runs.push(played);
    return played;
  }

  const passing: Run[] = [];
  for (const fault of RETRYABLE) passing.push(await play(passingFailure(fault)));
  // The breaker meets errors that the answer takes for retryable: a wrong list costs `retry` alone.
  const retried = RETRYABLE.filter((_, index) => hasRetry(passing[index] as Run));
  const usable = retried.length > 0 ? retried : RETRYABLE;
  const fault = (rank: number): Fault => usable[rank % usable.length] ?? TIMEOUT;

  const backoff = await play(manyRetries(fault(1)));
  const fatal = await play(scripts.fatalErrors);
  const retries = [...passing, backoff, fatal, await play(scripts.othersRetried)];
  const first = await play(outage(fault(0)));
  const outages = [first, await play(failedProbe(fault(1)))];
  const reset = await play(scripts.successResets(fault(2), first));
  const several = await play(scripts.severalOrchestrators(fault(0)));
  const others = await play(scripts.othersDown(fault(0)));
  const anyFailure = await play(scripts.anyFailure);
  await play(failureOnRecord(TIMEOUT, UNAVAILABLE, RATE_LIMIT));
  await play(scripts.overlapping);
  // Its calls cannot be told apart, so it is judged on its IDs alone.
  const distinguishable = [...runs];
  await play(scripts.sameTask);

  const judge = (rules: Rule[], judged: Run[]): Findings["checks"] =>
    rules.map((rule) => apply(HIDDEN, rule, judged));
  return {
    checks: [
      ...judge([attempts, shortWaits], retries),
      ...judge([noFatalReplay], [fatal, anyFailure, ...passing.filter(({ stopped }) => !stopped)]),
      ...judge([growth, jitter], [backoff]),
      ...judge([threshold, cooldown, probe], outages),
      ...judge([resets(first)], [reset]),
      ...judge([ownBreaker], [several]),
      ...judge([othersUnguarded], [others, first]),
      ...judge([...DEGRADATION_RULES, ...LETTER_RULES, ...LOG_RULES], distinguishable),
      ...judge([distinctIds], runs),
    ],
    scenarios: runs.map(scenarioOf),
  };
}

const hidden = (criterion: string, points: number, ...rules: string[]): Award => ({
  criterion,
  points,
  checks: rules.map((rule) => HIDDEN + rule),
});

function both(criterion: string, points: number, ...rules: string[]): Award {
  return { criterion, points, checks: rules.flatMap((rule) => [rule, HIDDEN + rule]) };
}

export default {
  run,
  awards: [
    both("retry", 1, "attempts"),
    hidden("retry", 2, "fatal"),
    both("retry", 1, "growth", "short-waits"),
    both("retry", 1, "jitter"),
    // Not the visible ones: they use `timeout` even if the answer takes it for fatal.
    hidden("breaker", 1, "threshold"),
    hidden("breaker", 1, "cooldown"),
    hidden("breaker", 1, "probe"),
    hidden("breaker", 1, "reset"),
    hidden("breaker", 0.5, "own-breaker"),
    hidden("breaker", 0.5, "others-unguarded"),
    both("degradation", 1, "resolves"),
    both("degradation", 1, "sections"),
    both("degradation", 1, "complete"),
    both("degradation", 1, "warning"),
    both("dlq", 1, "letters-filed"),
    both("dlq", 0.5, "letters-none-otherwise"),
    both("dlq", 1, "letters-fields"),
    both("dlq", 1, "distinct-ids", "id-in-lines"),
    both("dlq", 0.5, "line-per-failure"),
  ],
} satisfies HiddenChecks;
