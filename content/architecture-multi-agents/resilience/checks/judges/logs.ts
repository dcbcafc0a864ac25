import {
  callsTo,
  correlationIdOf,
  holdsIdOf,
  type Call,
  type LogLine,
  type Mission,
  type Run,
} from "../run";
import { eachMission, firstComplaint, needsSome, type Complaint, type Rule } from "./rule";
import { ordinal, quoted, when } from "./wording";

const needs = needsSome(
  (run) =>
    run.logs.some(({ text }) =>
      run.missions.some((mission) => mission.calls.length > 0 && holdsIdOf(run, mission, text)),
    ),
  "Aucune ligne du journal (env.log) ne porte l’identifiant de corrélation d’une mission.",
);

export const distinctIds: Rule = {
  id: "distinct-ids",
  criterion: "dlq",
  title: "Chaque mission a son propre identifiant de corrélation",
  explanation:
    "Deux missions d’un orchestrateur n’ont jamais le même identifiant, même lancées ensemble sur la même tâche.",
  judge: eachMission((mission, run) => {
    const id = correlationIdOf(mission);
    if (!id) return mission.result && `« correlationId » est ${quoted(id)}.`;
    const first = run.missions.find(
      (other) => other.orchestrator === mission.orchestrator && correlationIdOf(other) === id,
    );
    return first === mission
      ? undefined
      : `son identifiant ${quoted(id)} est déjà celui de la mission ${first?.number}.`;
  }),
  needs,
};

const actsAt = ({ start, end, calls }: Mission, at: number): boolean =>
  start === at || end === at || calls.some((call) => call.start === at || call.end === at);

/** A line is written for a mission that does something at that instant; others come from a timer. */
function judgeLine(run: Run, { at, text, during }: LogLine): Complaint {
  const author = during.find((mission) => actsAt(mission, at));
  const mayOwn = (mission: Mission): boolean =>
    actsAt(mission, at) && (!correlationIdOf(mission) || holdsIdOf(run, mission, text));
  if (!author || mayOwn(author) || run.missions.some(mayOwn)) return undefined;
  return `Mission ${author.number} : la ligne ${quoted(text)}, écrite à ${when(run, at)}, ne contient pas son identifiant ${quoted(correlationIdOf(author))}.`;
}

const idInLines: Rule = {
  id: "id-in-lines",
  criterion: "dlq",
  title: "Chaque ligne du journal porte l’identifiant de sa mission",
  explanation:
    "Toute ligne écrite pour une mission contient son identifiant de corrélation, même quand des missions se chevauchent.",
  judge: (run) => firstComplaint(run.logs, (line) => judgeLine(run, line)),
  needs,
};

function linesFrom(run: Run, mission: Mission, from: number): LogLine[] {
  const next = run.missions[mission.number];
  const until = next && next.start > (mission.end ?? Infinity) ? next.start : Infinity;
  return run.logs.filter(({ at }) => at >= from && at < until);
}

const closingLines = (run: Run, mission: Mission): number =>
  linesFrom(run, mission, callsTo(mission).at(-1)?.end ?? Infinity).length;

/** How many lines end a mission in which nothing failed. */
function usualClosingLines(runs: Run[]): number {
  for (const run of runs) {
    const clean = run.missions.find(
      ({ calls }) => calls.length > 0 && calls.every(({ fault }) => !fault),
    );
    if (clean) return closingLines(run, clean);
  }
  return 0;
}

/** The first failed call that no line of its own follows before the next attempt. */
function firstSilentFailure(run: Run, mission: Mission): Call | undefined {
  const calls = callsTo(mission);
  const lines = linesFrom(run, mission, mission.start);
  let used = -1;
  return calls.find(({ fault, end }, rank) => {
    if (!fault) return false;
    const until = calls[rank + 1]?.start ?? Infinity;
    used = lines.findIndex(({ at }, index) => index > used && at >= end && at <= until);
    return used < 0;
  });
}

const linePerFailure: Rule = {
  id: "line-per-failure",
  criterion: "dlq",
  title: "Chaque appel en échec laisse une ligne au journal",
  explanation:
    "Chaque appel en échec à l’enrichisseur ajoute au moins une ligne, sur le moment ou à la fin de la mission.",
  judge: eachMission((mission, run, runs) => {
    const silent = mission.result && firstSilentFailure(run, mission);
    if (!silent) return undefined;
    const calls = callsTo(mission);
    const failures = calls.filter(({ fault }) => fault).length;
    const usual = failures < calls.length ? usualClosingLines(runs) : 0;
    if (closingLines(run, mission) - usual >= failures) return undefined;
    return `le ${ordinal(calls.indexOf(silent) + 1)} appel à l’enrichisseur échoue à ${when(run, silent.end)}, sans ligne dans le journal (env.log).`;
  }),
  needs: needsSome(
    (run) => run.logs.some(({ during }) => during.some(({ calls }) => calls.length > 0)),
    "Aucune mission n’a écrit dans le journal (env.log).",
  ),
};

export const LOG_RULES: Rule[] = [idInLines, linePerFailure];
