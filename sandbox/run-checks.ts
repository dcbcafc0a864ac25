import {
  problemsOf,
  type Grading,
  type Problem,
  type Report,
  type ReportStatus,
} from "@/domain/reports/report";
import type { Findings, HiddenChecks, Services, VisibleChecks } from "./checks";
import { LoadedAnswer } from "./loaded-answer";
import type { Sandbox } from "./sandbox";
import { scoreOf } from "./score";

export interface VisibleSuite {
  visible: VisibleChecks;
  hash: string;
  services?: Services;
}

export interface FullSuite extends VisibleSuite {
  hidden: HiddenChecks;
}

const NOTHING: Findings = { checks: [], scenarios: [] };

const markHidden = <Item>(item: Item): Item => ({ ...item, hidden: true });

function statusOf(problems: Problem[]): ReportStatus {
  if (problems.some(({ kind }) => kind === "compile")) return "compile_error";
  return problems.some(({ kind }) => kind === "limit") ? "limit_exceeded" : "graded";
}

function reportOf(suite: VisibleSuite, answer: LoadedAnswer, findings: Findings): Report {
  const { console, problems } = answer.loading;
  const { checks, scenarios } = answer.failure ? NOTHING : findings;
  return {
    version: 1,
    checksHash: suite.hash,
    status: statusOf(problemsOf({ problems, scenarios })),
    console: [...console],
    problems: [...problems],
    headings: suite.visible.headings,
    checks,
    scenarios,
  };
}

export async function runVisible(
  sandbox: Sandbox,
  suite: VisibleSuite,
  source: string,
): Promise<Report> {
  const answer = await LoadedAnswer.from(sandbox, suite.visible.library, source);
  return reportOf(suite, answer, await suite.visible.run(answer, suite.services ?? {}));
}

export async function runPlayground(
  sandbox: Sandbox,
  suite: VisibleSuite,
  source: string,
  settings: unknown,
): Promise<Report> {
  const answer = await LoadedAnswer.from(sandbox, suite.visible.library, source);
  const scenario = await suite.visible.playground?.(answer, settings as never);
  return reportOf(suite, answer, { checks: [], scenarios: scenario ? [scenario] : [] });
}

export async function grade(
  sandbox: Sandbox,
  suite: FullSuite,
  source: string,
  onHiddenStart?: () => void,
): Promise<Grading> {
  const { services = {} } = suite;
  const answer = await LoadedAnswer.from(sandbox, suite.visible.library, source);
  // Settled before any hidden check runs, so that it can carry nothing of them.
  const visible = reportOf(suite, answer, await suite.visible.run(answer, services));
  answer.renewBudget();
  onHiddenStart?.();
  const hidden = (await suite.hidden.run?.(answer, services)) ?? NOTHING;
  const full = reportOf(suite, answer, {
    checks: [...visible.checks, ...hidden.checks.map(markHidden)],
    scenarios: [...visible.scenarios, ...hidden.scenarios.map(markHidden)],
  });
  const criteria = scoreOf(suite.hidden.awards, full.checks);
  return { visible, full: { ...full, criteria }, needsReview: false };
}
