import type { Scenario } from "@/domain/reports/report";
import type { BreakerState, TimelineMission, TimelineTrace } from "@/domain/reports/timeline";
import { AGENTS, correlationIdOf, holdsIdOf, lastInstant, type Mission, type Run } from "./run";

const KEPT = { missions: 20, events: 300, characters: 240 };
const STATES: BreakerState[] = ["closed", "open", "half_open"];

const short = (text: string): string => text.slice(0, KEPT.characters);

export function outcomeOf({ result, end }: Mission): TimelineMission["outcome"] {
  if (!result) return end === undefined ? "pending" : "rejected";
  return result.complete ? "complete" : "degraded";
}

export function timelineOf(run: Run): TimelineTrace {
  const time = (at: number): number => Math.max(0, Math.round(at - run.origin));
  const missions = run.missions.slice(0, KEPT.missions);
  const calls = missions.flatMap(({ number, calls }) => calls.map((call) => ({ number, call })));
  const keptCalls = calls.slice(0, KEPT.events);
  const isCut = missions.length < run.missions.length || keptCalls.length < calls.length;
  const end = Math.max(run.origin, ...missions.map(lastInstant));
  const logs = run.logs.filter(({ at }) => at <= end);

  return {
    kind: "timeline",
    duration: time(end),
    lanes: [...AGENTS],
    missions: missions.map((mission) => ({
      number: mission.number,
      start: time(mission.start),
      end: time(mission.end ?? end),
      outcome: outcomeOf(mission),
      correlationId: correlationIdOf(mission)?.slice(0, KEPT.characters),
    })),
    calls: keptCalls.map(({ number, call }) => ({
      lane: call.agent,
      mission: number,
      start: time(call.start),
      end: time(call.end),
      error: call.fault?.label,
    })),
    states: run.states
      .filter(({ at }) => at <= end)
      .slice(0, KEPT.events)
      .map(({ at, state }) => ({
        at: time(at),
        state: STATES.find((known) => known === state) ?? "unknown",
      })),
    letters: missions
      .flatMap(({ number, letters }) =>
        letters.map(({ agent = "?", at, attempts = "?", lastError = "?" }) => ({
          lane: short(agent),
          mission: number,
          at: time(at),
          detail: short(`attempts = ${attempts}, lastError = ${lastError}`),
        })),
      )
      .slice(0, KEPT.events),
    logs: logs.slice(0, KEPT.events).map(({ at, text, during }) => ({
      at: time(at),
      text: short(text),
      // Missions under way first: two orchestrators may give out the same ID.
      mission: [...during, ...missions].find((mission) => holdsIdOf(run, mission, text))?.number,
    })),
    note:
      isCut || logs.length > KEPT.events ? "Seul le début du scénario est représenté." : undefined,
  };
}

export function scenarioOf(run: Run): Scenario {
  return { ...run.scenario, trace: timelineOf(run) };
}
