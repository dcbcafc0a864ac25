import { AGENTS, callsTo, metBreaker, type Call, type Mission, type Run } from "../run";
import { eachMission, firstComplaint, needsSome, type Complaint, type Rule } from "./rule";
import { count, ordinal, when } from "./wording";

const MAX_ATTEMPTS = 3;

export const hasRetry = (run: Run): boolean =>
  run.missions.some((mission) =>
    callsTo(mission)
      .slice(0, -1)
      .some(({ fault }) => fault?.retryable),
  );

export const needsRetry = needsSome(
  hasRetry,
  "Aucun appel en échec à l’enrichisseur n’a été réessayé.",
);

function tooMany(run: Run, calls: Call[]): Complaint {
  // Replaying a fatal error has its own price, and is not paid twice.
  if (calls.some(({ fault }) => fault && !fault.retryable)) return undefined;
  const extra = calls.findIndex(
    (_, index) => index >= MAX_ATTEMPTS || (index > 0 && !calls[index - 1]?.fault),
  );
  const call = calls[extra];
  if (!call) return undefined;
  const rule =
    extra >= MAX_ATTEMPTS ? `${MAX_ATTEMPTS} tentatives au plus` : "le précédent avait réussi";
  return `${ordinal(extra + 1)} appel à « ${call.agent} » à ${when(run, call.start)} ; ${rule}.`;
}

function tooFew(run: Run, mission: Mission): Complaint {
  const calls = callsTo(mission);
  const last = calls.at(-1);
  if (!last?.fault?.retryable || calls.length >= MAX_ATTEMPTS || metBreaker(run, mission))
    return undefined;
  return `l’enrichisseur échoue (${last.fault.label}) à ${when(run, last.end)} et n’est plus rappelé après ${count(calls.length, "appel")} ; cette erreur se réessaie, jusqu’à ${MAX_ATTEMPTS} appels en tout.`;
}

export const attempts: Rule = {
  id: "attempts",
  criterion: "retry",
  title: "Une erreur retryable est réessayée, jusqu’à 3 appels",
  explanation:
    "Après une erreur retryable, l’enrichisseur est rappelé, jusqu’au premier succès ou au 3e appel.",
  judge: eachMission(
    (mission, run) =>
      firstComplaint(AGENTS, (agent) => tooMany(run, callsTo(mission, agent))) ??
      tooFew(run, mission),
  ),
  needs: needsRetry,
};
