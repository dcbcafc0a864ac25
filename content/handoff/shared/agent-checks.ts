import type { Model } from "@/domain/agents/model";
import type { AgentsTrace } from "@/domain/agents/trace";
import type { CheckResult, Scenario } from "@/domain/reports/report";
import type { Answer, Findings, ServerChecks, Services } from "@/sandbox/checks";
import type { AgentsService } from "@/server/agents/agents-service";

export interface Run {
  scenario: Scenario;
  trace: AgentsTrace;
  returned?: unknown;
  /** Why the function gave no value. */
  failure?: string;
}

export interface CallSetup {
  id: string;
  title: string;
  /** Makes the model of this scenario out of the simulated one. */
  model?: (simulated: Model) => Model["reply"];
}

export function loadAgents(services: Services): Promise<AgentsService> {
  return services.agents?.() as Promise<AgentsService>;
}

/** Calls one of the answer's functions, and keeps the host's record of what it did. */
export async function runExport(
  answer: Answer,
  services: Services,
  name: string,
  { model, ...setup }: CallSetup,
): Promise<Run> {
  const { play, simulatedModel } = await loadAgents(services);
  const reply = model?.(simulatedModel);
  const { scenario, trace, value, stopped } = await play(
    answer,
    { ...setup, model: reply && { ...simulatedModel, reply } },
    (guest) => guest.call(name),
  );
  if (value?.ok) return { scenario, trace, returned: value.value };
  const cause = (value?.problem ?? stopped)?.message;
  return { scenario, trace, failure: `${name}() n’a rien rendu. ${cause}` };
}

/** A check passes when there is no fault to report. */
export function check(
  scenario: Scenario,
  about: Pick<CheckResult, "id" | "criterion" | "title" | "explanation">,
  fault: string | false | undefined,
): CheckResult {
  return { ...about, scenario: scenario.id, passed: !fault, message: fault || undefined };
}

export function visibleChecks(
  headings: Record<string, string>,
  run: (answer: Answer, services: Services) => Promise<Findings>,
): ServerChecks {
  return async (services) => ({ library: (await loadAgents(services)).library, headings, run });
}

/** Whether `returned` holds all that the host recorded. Extra fields of an object are allowed. */
export function matches(recorded: unknown, returned: unknown): boolean {
  if (typeof recorded !== "object" || recorded === null) return recorded === returned;
  if (typeof returned !== "object" || returned === null) return false;
  const given = returned as Record<string, unknown>;
  if (Array.isArray(recorded) && given.length !== recorded.length) return false;
  return Object.entries(recorded).every(([key, value]) => matches(value, given[key]));
}
