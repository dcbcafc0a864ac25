import type { CheckResult } from "@/domain/reports/report";
import type { Criterion, Mission, Run } from "../run";

/** What went wrong, in French, or nothing. */
export type Complaint = string | undefined;

export interface Rule {
  id: string;
  criterion: Criterion;
  title: string;
  explanation: string;
  judge(run: Run, runs: Run[]): Complaint;
  /** Doing nothing earns nothing: what the runs had to show for the rule to mean anything. */
  needs?(runs: Run[]): Complaint;
}

/** French wants a space that does not break before « : » and « ; », inside guillemets and before a unit. */
const typeset = (text: string): string =>
  text.replace(/ (?=[:;?!»%]|m?s\b(?!’))/g, "\u00a0").replaceAll("« ", "«\u00a0");

export function firstComplaint<Item>(
  items: Iterable<Item>,
  judge: (item: Item) => Complaint,
): Complaint {
  for (const item of items) {
    const complaint = judge(item);
    if (complaint) return complaint;
  }
  return undefined;
}

export function eachMission(
  judge: (mission: Mission, run: Run, runs: Run[]) => Complaint,
): Rule["judge"] {
  return (run, runs) =>
    firstComplaint(run.missions, (mission) => {
      const complaint = judge(mission, run, runs);
      return complaint && `Mission ${mission.number} : ${complaint}`;
    });
}

/** A stopped run fails the rules of its own criterion, and is ignored by the others. */
export function apply(prefix: string, rule: Rule, runs: Run[]): CheckResult {
  const { criterion, title, explanation } = rule;
  const result = (message: Complaint, run: Run | undefined): CheckResult => ({
    id: prefix + rule.id,
    criterion,
    title: typeset(title),
    passed: !message,
    message: message && typeset(message),
    explanation: typeset(explanation),
    scenario: run?.scenario.id,
  });

  const own = runs.filter((run) => run.criterion === criterion);
  const stopped = own.find((run) => run.stopped);
  if (stopped)
    return result(`Le scénario n’est pas allé à son terme. ${stopped.stopped?.message}`, stopped);
  const ended = [...own, ...runs.filter((run) => run.criterion !== criterion && !run.stopped)];
  for (const run of ended) {
    const complaint = rule.judge(run, ended);
    if (complaint) return result(complaint, run);
  }
  return result(rule.needs?.(ended), ended[0]);
}

export const needsSome =
  (shows: (run: Run) => boolean, otherwise: string) =>
  (runs: Run[]): Complaint =>
    runs.some(shows) ? undefined : otherwise;
