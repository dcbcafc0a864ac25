import type { PlaygroundSettings } from "@/domain/reports/timeline";
import type { Answer, Findings, VisibleChecks } from "@/sandbox/checks";
import { advise } from "./advise";
import { noLastWait, parallel } from "./judges/advice";
import { growth, jitter, shortWaits } from "./judges/backoff";
import { cooldown, probe, threshold } from "./judges/breaker";
import { LETTER_RULES } from "./judges/dead-letters";
import { DEGRADATION_RULES } from "./judges/degradation";
import { distinctIds, LOG_RULES } from "./judges/logs";
import { attempts } from "./judges/retry";
import { apply, type Rule } from "./judges/rule";
import { library } from "./library";
import { playground } from "./playground";
import { TIMEOUT, type Run } from "./run";
import {
  failedProbe,
  failureOnRecord,
  manyRetries,
  oneAgentDown,
  outage,
  passingFailure,
} from "./scripts";
import { perform, type Script, type Setting } from "./stage";
import { scenarioOf } from "./timeline";

const SETTING: Setting = {
  prefix: "",
  seed: 1,
  task: (number) => `Analyser le dossier client (${number})`,
  latency: { analyste: 50, redacteurNotes: 70, enrichisseur: 90 },
};

async function run(answer: Answer): Promise<Findings> {
  const play = (script: Script): Promise<Run> => perform(answer, SETTING, script);
  const passing = await play(passingFailure(TIMEOUT));
  const backoff = await play(manyRetries(TIMEOUT));
  const outages = [await play(outage(TIMEOUT)), await play(failedProbe(TIMEOUT))];
  const degraded = await play(oneAgentDown(TIMEOUT));
  const runs = [passing, backoff, ...outages, degraded, await play(failureOnRecord(TIMEOUT))];
  const advice = await advise(play);

  const judge = (rules: Rule[], judged: Run[]): Findings["checks"] =>
    rules.map((rule) => apply(SETTING.prefix, rule, judged));
  return {
    checks: [
      ...judge([attempts, shortWaits], [passing, backoff]),
      ...judge([growth, jitter], [backoff]),
      ...judge([threshold, cooldown, probe], outages),
      ...judge([...DEGRADATION_RULES, ...LETTER_RULES, distinctIds, ...LOG_RULES], runs),
      ...judge([parallel], [{ ...degraded, criterion: "advice" }]),
      ...judge([noLastWait], [{ ...passing, criterion: "advice" }]),
      ...advice.checks,
    ],
    scenarios: [...runs.map(scenarioOf), ...advice.scenarios],
  };
}

export default {
  library,
  headings: {
    retry: "1. Retry",
    breaker: "2. Circuit breaker",
    degradation: "3. Dégradation",
    dlq: "4. Dead letters et journal",
    advice: "Conseils, sans points",
  },
  run,
  playground: (answer, settings: PlaygroundSettings) => playground(answer, SETTING, settings),
} satisfies VisibleChecks;
