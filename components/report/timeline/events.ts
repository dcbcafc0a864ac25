import type {
  BreakerState,
  TimelineCall,
  TimelineMission,
  TimelineTrace,
} from "@/domain/reports/timeline";

export const STATE_LABELS: Record<BreakerState, string> = {
  closed: "fermé",
  open: "ouvert",
  half_open: "semi-ouvert",
  unknown: "état inconnu",
};

export const OUTCOME_LABELS: Record<TimelineMission["outcome"], string> = {
  complete: "complète",
  degraded: "dégradée",
  rejected: "rejetée",
  pending: "inachevée",
};

const SECONDS = new Intl.NumberFormat("fr", { maximumFractionDigits: 2 });
export const seconds = (ms: number): string => `${SECONDS.format(ms / 1000)}\u00a0s`;

export const callLabel = ({ error }: TimelineCall): string =>
  error ? `appel en échec (${error})` : "appel réussi";

/** The time between a failed call and the next one to the same agent for the same mission. */
export function waitsOf({ calls }: TimelineTrace): TimelineCall[] {
  return calls.flatMap(({ lane, mission, end, error }, index) => {
    const next = calls
      .slice(index + 1)
      .find((call) => call.lane === lane && call.mission === mission);
    return error && next && next.start > end
      ? [{ lane, mission, start: end, end: next.start }]
      : [];
  });
}

export interface TimelineEvent {
  at: number;
  mission?: number;
  subject: string;
  text: string;
}

/** All that the chart shows, in order. */
export function eventsOf(trace: TimelineTrace): TimelineEvent[] {
  const ofLane = (
    { lane, mission }: { lane: string; mission: number },
    at: number,
    text: string,
  ): TimelineEvent => ({ at, mission, subject: lane, text });
  const ofMission = ({ number }: TimelineMission, at: number, text: string): TimelineEvent => ({
    at,
    mission: number,
    subject: "mission",
    text,
  });
  return [
    ...trace.missions.map((mission) => ofMission(mission, mission.start, "début")),
    ...trace.states.map(({ at, state }) => ({ at, subject: "circuit", text: STATE_LABELS[state] })),
    ...trace.calls.map((call) => ofLane(call, call.start, callLabel(call))),
    ...waitsOf(trace).map((wait) =>
      ofLane(wait, wait.start, `attente de ${seconds(wait.end - wait.start)}`),
    ),
    ...trace.letters.map((letter) => ofLane(letter, letter.at, `dead letter (${letter.detail})`)),
    ...trace.missions.map((mission) =>
      ofMission(mission, mission.end, OUTCOME_LABELS[mission.outcome]),
    ),
  ].sort((a, b) => a.at - b.at);
}
