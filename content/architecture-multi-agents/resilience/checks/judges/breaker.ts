import { callsTo, lastInstant, openings, stateAt, type Call, type Run } from "../run";
import { firstComplaint, needsSome, type Complaint, type Rule } from "./rule";
import { count, duration, quoted, when } from "./wording";

const THRESHOLD = 5;
const STILL_OPEN_MS = 29_000;
const OVER_MS = 31_000;

export const guardedCalls = (run: Run): Call[] =>
  run.missions.flatMap((mission) => callsTo(mission));

export const needsOpening = needsSome(
  (run) =>
    stateAt(run, run.origin) !== "open" && openings(run).length > 0 && callsToOpen(run).length > 0,
  "Le circuit ne s’est jamais ouvert à la suite d’échecs.",
);

/** The calls that each mission had made when the circuit first opened. */
export function callsToOpen(run: Run): number[] {
  const [openedAt = Infinity] = openings(run);
  return run.missions
    .map((mission) => callsTo(mission).filter(({ end }) => end <= openedAt).length)
    .filter((calls) => calls > 0);
}

export const total = (amounts: number[]): number =>
  amounts.reduce((sum, amount) => sum + amount, 0);

export const threshold: Rule = {
  id: "threshold",
  criterion: "breaker",
  title: "Le circuit s’ouvre après exactement 5 échecs",
  explanation:
    "Sous une panne continue, circuitState() passe de « closed » à « open » après 5 appels ou 5 missions en échec.",
  judge(run) {
    const initial = stateAt(run, run.origin);
    if (initial !== "closed")
      return `Au départ, l’état que donne circuitState() est ${quoted(initial)} ; « closed » est attendu.`;
    const calls = callsToOpen(run);
    const seen = `${count(total(calls), "appel")} en échec, en ${count(calls.length, "mission")}`;
    const expected = "il doit s’ouvrir après 5 appels ou 5 missions en échec";
    const [openedAt] = openings(run);
    if (openedAt === undefined)
      return `Après ${seen}, le circuit n’est toujours pas ouvert ; ${expected}.`;
    const afterWholeMissions = calls.length === THRESHOLD && calls.at(-1) === calls[0];
    if (total(calls) === THRESHOLD || afterWholeMissions) return undefined;
    return `Le circuit s’ouvre à ${when(run, openedAt)}, après ${seen} ; ${expected}.`;
  },
};

function judgeCooldown(run: Run, openedAt: number): Complaint {
  const since = (at: number): string =>
    `à ${when(run, at)}, ${duration(at - openedAt)} après l’ouverture`;
  const next = guardedCalls(run).find(({ start }) => start >= openedAt);
  if (next && next.start < openedAt + STILL_OPEN_MS) {
    return `L’enrichisseur est appelé ${since(next.start)} ; aucun appel ne doit passer pendant 30 s.`;
  }
  const change = run.states.find(({ at }) => at > openedAt);
  if (change && change.at < openedAt + STILL_OPEN_MS) {
    return `L’état devient ${quoted(change.state)} ${since(change.at)} ; le circuit doit rester ouvert 30 s.`;
  }
  const due = run.missions.find(({ start }) => start >= openedAt + OVER_MS);
  if (!due || (next && next.start <= lastInstant(due))) return undefined;
  return `La mission ${due.number} commence ${since(due.start)}, et n’appelle pas l’enrichisseur ; une sonde doit passer après 30 s.`;
}

export const cooldown: Rule = {
  id: "cooldown",
  criterion: "breaker",
  title: "Ouvert, le circuit bloque tout appel pendant 30 s",
  explanation:
    "À partir du moment où circuitState() répond « open », aucun appel ne passe avant 29 s, et une sonde passe après 31 s.",
  judge: (run) => firstComplaint(openings(run), (openedAt) => judgeCooldown(run, openedAt)),
  needs: needsOpening,
};

/** Undefined too when no probe followed this opening, which is the cooldown's business. */
function judgeProbe(run: Run, openedAt: number): Complaint {
  const probe = guardedCalls(run).find(({ start }) => start >= openedAt);
  const mission = run.missions.find(({ calls }) => probe && calls.includes(probe));
  if (!probe || !mission) return undefined;

  const during = stateAt(run, (probe.start + probe.end) / 2);
  if (during !== "half_open") {
    return `Pendant la sonde de ${when(run, probe.start)}, l’état est ${quoted(during)} ; « half_open » est attendu.`;
  }
  const end = lastInstant(mission);
  const after = stateAt(run, end);
  const reopened = openings(run).some((at) => at >= probe.end && at <= end);
  if (probe.fault ? reopened : after === "closed") return undefined;
  const [outcome, expected] = probe.fault ? ["échoue", "se rouvrir"] : ["réussit", "se refermer"];
  return `La sonde ${outcome} à ${when(run, probe.end)}, et l’état est ensuite ${quoted(after)} ; le circuit doit ${expected}.`;
}

export const probe: Rule = {
  id: "probe",
  criterion: "breaker",
  title: "Une sonde referme le circuit, ou le rouvre",
  explanation:
    "Pendant la sonde, l’état est « half_open ». Un succès referme le circuit ; un échec le rouvre aussitôt.",
  judge: (run) => firstComplaint(openings(run), (openedAt) => judgeProbe(run, openedAt)),
  needs: (runs) =>
    needsOpening(runs) ??
    needsSome(
      (run) => guardedCalls(run).some(({ start }) => start >= (openings(run)[0] ?? Infinity)),
      "Aucune sonde n’a suivi l’ouverture du circuit.",
    )(runs),
};
