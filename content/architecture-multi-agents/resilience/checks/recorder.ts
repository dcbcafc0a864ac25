import type { HostFunctions } from "@/sandbox/checks";
import type { Order } from "./library";
import { type AgentName, type Mission, type Result, type Run } from "./run";

const text = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value) : undefined;

/** An answer may reword a task, so one that names no mission goes to the latest under way. */
function missionFor({ missions }: Run, task: string | undefined): Mission {
  const mission =
    missions.findLast((candidate) => task?.includes(candidate.task)) ??
    missions.findLast(({ end }) => end === undefined) ??
    missions.at(-1);
  if (!mission)
    throw new Error("Les agents et la file de dead letters s’utilisent pendant une mission.");
  return mission;
}

function resultOf([correlationId, complete, warning, ...rest]: unknown[]): Result {
  const sections: Result["sections"] = [];
  for (let at = 0; at < rest.length; at += 3) {
    sections.push({ key: text(rest[at]), agent: text(rest[at + 1]), content: text(rest[at + 2]) });
  }
  return {
    correlationId: text(correlationId),
    complete: typeof complete === "boolean" ? complete : undefined,
    warning: text(warning),
    sections,
  };
}

/** The host functions behind the stubs. They play each mission's script and write the run. */
export function recorder(
  run: Run,
  now: () => number,
  latency: Record<AgentName, number>,
  onOpening: () => void,
): HostFunctions {
  let callCount = 0;
  const attempts = new Map<Mission, Partial<Record<AgentName, number>>>();

  function end(number: number, result?: Result): void {
    const mission = run.missions[number - 1];
    if (mission && mission.end === undefined) Object.assign(mission, { end: now(), result });
  }

  return {
    call(agent: AgentName, given: unknown): Order {
      const task = text(given) ?? "";
      const mission = missionFor(run, task);
      const made = attempts.get(mission) ?? {};
      attempts.set(mission, made);
      const attempt = (made[agent] = (made[agent] ?? 0) + 1);
      const fault = mission.behaviours[agent]?.(attempt);
      const delay = fault?.atOnce ? 0 : latency[agent];
      const content = `Section ${(++callCount * 7919 + latency[agent] * 104_729).toString(36)}.`;
      mission.calls.push({ agent, task, start: now(), end: now() + delay, fault, content });
      if (!fault) return [delay, content];
      const { as, code, message, value, atOnce } = fault;
      return [delay, "", { as, code, message, value, atOnce }];
    },
    log(line: unknown) {
      const during = run.missions.filter((mission) => mission.end === undefined);
      run.logs.push({ at: now(), text: text(line) ?? "", during });
    },
    letter(task, agent, correlationId, attempts, lastError, checkpointRef) {
      missionFor(run, text(task)).letters.push({
        at: now(),
        task: text(task),
        agent: text(agent),
        correlationId: text(correlationId),
        attempts: typeof attempts === "number" ? attempts : undefined,
        lastError: text(lastError),
        checkpointRef: text(checkpointRef),
      });
    },
    state(state: unknown) {
      run.states.push({ at: now(), state: text(state) ?? "" });
      if (state === "open") onOpening();
    },
    resolved: (number: number, ...fields: unknown[]) => end(number, resultOf(fields)),
    rejected: (number: number) => end(number),
  };
}
