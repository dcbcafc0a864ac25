import { AGENTS, callsTo, metBreaker, waitsBetween, type Mission, type Run } from "../run";
import { needsRetry } from "./retry";
import { eachMission, firstComplaint, type Rule } from "./rule";
import { count, decimal, duration, when } from "./wording";

const GROWTH = 1.3;
const LONGEST_WAIT_MS = 10_000;
/** Below this, two instants differ by rounding alone. */
const NOISE_MS = 1e-4;

type Sample = [first: number, second: number];

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const waitsOf = (mission: Mission): number[] => waitsBetween(callsTo(mission)).slice(0, 2);

export function waitSamples(run: Run): Sample[] {
  return run.missions.map(waitsOf).filter((waits): waits is Sample => waits.length === 2);
}

/** By how many standard errors the second wait beats the growth asked for. */
function margin(samples: Sample[]): number {
  const gaps = samples.map(([first, second]) => second - GROWTH * first + NOISE_MS);
  const average = mean(gaps);
  const variance = mean(gaps.map((gap) => (gap - average) ** 2));
  return average / Math.sqrt(variance / Math.max(1, gaps.length - 1));
}

/** It takes more evidence to fail an answer than to pass it. */
export function isGrowthSettled(samples: Sample[]): boolean {
  return (
    samples.length >= 6 && (margin(samples) > 3.5 || (samples.length >= 24 && margin(samples) < -4))
  );
}

export const growth: Rule = {
  id: "growth",
  criterion: "retry",
  title: "L’attente grandit d’une tentative à la suivante",
  explanation:
    "En moyenne sur de nombreuses missions, la deuxième attente vaut au moins 1,3 fois la première. Les missions se poursuivent jusqu’à ce que le hasard ne puisse plus changer le verdict.",
  judge(run) {
    const samples = waitSamples(run);
    if (samples.length === 0) {
      const wasCutShort = run.missions.every((mission) => metBreaker(run, mission));
      return wasCutShort
        ? undefined
        : "Aucune mission ne va jusqu’au 3e appel : il n’y a pas de deuxième attente à mesurer.";
    }
    const first = mean(samples.map(([wait]) => wait));
    const second = mean(samples.map(([, wait]) => wait));
    if (second < NOISE_MS)
      return "L’enrichisseur est rappelé aussitôt après chaque échec ; une attente doit séparer les tentatives.";
    if (margin(samples) > -2) return undefined;
    return `Sur ${count(samples.length, "mission")}, la première attente dure en moyenne ${duration(first)} et la deuxième ${duration(second)}, soit ${decimal(second / first, 2)} fois plus ; il faut au moins 1,3.`;
  },
  needs: needsRetry,
};

export const shortWaits: Rule = {
  id: "short-waits",
  criterion: "retry",
  title: "Chaque attente dure moins de 10 s",
  explanation: "Entre un échec et la tentative suivante, il s’écoule moins de 10 s.",
  judge: eachMission((mission, run) =>
    firstComplaint(AGENTS, (agent) => {
      const calls = callsTo(mission, agent).slice(0, 3);
      const waits = waitsBetween(calls);
      const index = waits.findIndex((wait) => wait > LONGEST_WAIT_MS - NOISE_MS);
      const failed = calls[index];
      if (!failed?.fault?.retryable) return undefined;
      return `attente de ${duration(waits[index] ?? 0)} après l’échec de ${when(run, failed.end)} ; elle doit rester sous 10 s.`;
    }),
  ),
  needs: needsRetry,
};

function differ(missions: Mission[]): boolean {
  return [0, 1].some((rank) => {
    const waits = missions.flatMap((mission) => waitsOf(mission)[rank] ?? []);
    return waits.some((wait) => Math.abs(wait - (waits[0] ?? 0)) > NOISE_MS);
  });
}

export const jitter: Rule = {
  id: "jitter",
  criterion: "retry",
  title: "Les attentes diffèrent d’une mission à l’autre",
  explanation: "Avec du jitter, des missions qui échouent ensemble ne reviennent pas ensemble.",
  judge({ missions }) {
    const [first] = missions.flatMap(waitsOf);
    const ofFirstOrchestrator = missions.filter(
      ({ orchestrator }) => orchestrator === missions[0]?.orchestrator,
    );
    if (
      first === undefined ||
      differ(ofFirstOrchestrator.length >= 8 ? ofFirstOrchestrator : missions)
    )
      return undefined;
    return `Toutes les missions attendent exactement autant (${duration(first)} après le premier échec) ; ces durées doivent varier.`;
  },
  needs: needsRetry,
};
