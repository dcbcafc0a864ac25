import { CODE_KEY, emptyAnswer } from "@/domain/answers/answer";
import type { Sample } from "./written-answers";

const MISTAKES: [right: string, wrong: string][][] = [
  [],
  [[" || !isRetryable(error)", ""]],
  [
    [" * (0.75 + Math.random() / 2)", ""],
    ["COOLDOWN_MS = 30_000", "COOLDOWN_MS = 3_000"],
  ],
  [["correlationId, attempts, lastError", "correlationId, attempts: 3, lastError"]],
  [
    [" || !isRetryable(error)", ""],
    ["FAILURE_THRESHOLD = 5", "FAILURE_THRESHOLD = 50"],
  ],
];

/** The reference solution with some of the usual mistakes put in. */
export function resilience(variant: number, solution: string): Sample {
  const code = (MISTAKES[variant % MISTAKES.length] ?? []).reduce((source, [right, wrong]) => {
    if (!source.includes(right))
      throw new Error(`The reference solution no longer holds: ${right}`);
    return source.replace(right, wrong);
  }, solution);
  return {
    answer: { ...emptyAnswer(), texts: { [CODE_KEY]: code } },
    ticked: ["idempotence", "etats", "imbrication"],
  };
}
