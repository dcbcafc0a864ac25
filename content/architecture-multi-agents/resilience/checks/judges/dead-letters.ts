import {
  AGENTS,
  callsTo,
  metBreaker,
  type AgentName,
  type Letter,
  type Mission,
  type Run,
} from "../run";
import { succeeded } from "./degradation";
import { eachMission, firstComplaint, needsSome, type Complaint, type Rule } from "./rule";
import { count, quoted, when } from "./wording";

const needs = needsSome(
  (run) =>
    run.missions.some(
      ({ letters, calls }) => letters.length > 0 && calls.some(({ fault }) => fault),
    ),
  "Aucune dead letter n’a été déposée après l’échec d’un agent.",
);

/** An agent that was never called owes a letter only when the circuit is the reason. */
function owesLetter(run: Run, mission: Mission, agent: AgentName): boolean {
  if (succeeded(mission, agent)) return false;
  if (callsTo(mission, agent).length > 0) return true;
  return agent === "enrichisseur" && metBreaker(run, mission);
}

const filed: Rule = {
  id: "letters-filed",
  criterion: "dlq",
  title: "Chaque échec définitif donne une dead letter",
  explanation:
    "Toute sous-tâche qui échoue pour de bon laisse une dead letter, y compris quand le circuit ouvert la refuse.",
  // A rejected mission was cut short, and has already paid for it.
  judge: eachMission(
    (mission, run) =>
      mission.result &&
      firstComplaint(AGENTS, (agent) => {
        if (
          !owesLetter(run, mission, agent) ||
          mission.letters.some((letter) => letter.agent === agent)
        )
          return undefined;
        const last = callsTo(mission, agent).at(-1);
        const cause = last
          ? `échoue pour de bon à ${when(run, last.end)} (${last.fault?.label})`
          : `est refusé par le circuit à ${when(run, mission.start)}`;
        return `« ${agent} » ${cause}, et aucune dead letter ne porte son nom.`;
      }),
  ),
  needs,
};

const noneOtherwise: Rule = {
  id: "letters-none-otherwise",
  criterion: "dlq",
  title: "Aucune dead letter de trop",
  explanation:
    "Une sous-tâche qui finit par réussir ne laisse aucune dead letter, et celle qui échoue n’en laisse qu’une.",
  judge: eachMission((mission, run) =>
    firstComplaint(mission.letters, (letter) => {
      const agent = AGENTS.find((name) => name === letter.agent);
      const which = `dead letter de ${when(run, letter.at)}`;
      if (!agent)
        return `dans la ${which}, « agent » est ${quoted(letter.agent)} ; le nom d’un agent est attendu.`;
      if (succeeded(mission, agent)) return `la ${which} vise « ${agent} », qui a pourtant réussi.`;
      const isRepeat = mission.letters.find((other) => other.agent === agent) !== letter;
      return isRepeat
        ? `la ${which} est la deuxième pour « ${agent} » ; une seule par sous-tâche.`
        : undefined;
    }),
  ),
  needs,
};

function judgeLastError(
  run: Run,
  mission: Mission,
  agent: AgentName,
  { lastError }: Letter,
): Complaint {
  const calls = callsTo(mission, agent);
  const fault = calls.at(-1)?.fault;
  // A value that is no error has neither code nor message.
  if (fault?.as === "value") return undefined;
  const isFirst = !run.missions.some(
    ({ orchestrator, number }) => orchestrator === mission.orchestrator && number < mission.number,
  );
  // Not only on the word of `circuitState()`: a wrong one costs the breaker's points alone.
  const mayBeRefused =
    fault?.retryable && calls.length < 3 && (!isFirst || metBreaker(run, mission));
  if (!fault || mayBeRefused)
    return lastError ? undefined : `« lastError » est ${quoted(lastError)}`;
  if ([fault.code, fault.message].some((part) => part && lastError?.includes(part)))
    return undefined;
  return `« lastError » est ${quoted(lastError)} ; il doit contenir le code ou le message de la dernière erreur (${fault.label})`;
}

function judgeFields(run: Run, mission: Mission, agent: AgentName, letter: Letter): Complaint {
  const calls = callsTo(mission, agent);
  if (letter.attempts !== calls.length) {
    const said = letter.attempts === undefined ? "n’est pas un nombre" : `vaut ${letter.attempts}`;
    return `« attempts » ${said} ; l’agent a reçu ${count(calls.length, "appel")}`;
  }
  const id = mission.result?.correlationId;
  if (!letter.correlationId || (id && letter.correlationId !== id)) {
    return `« correlationId » est ${quoted(letter.correlationId)} ; celui de la mission est attendu`;
  }
  if (!letter.task?.includes(mission.task))
    return `« task » est ${quoted(letter.task)} ; la tâche de la mission est attendue`;
  if (!letter.checkpointRef?.trim()) return "« checkpointRef » est vide";
  return judgeLastError(run, mission, agent, letter);
}

const fields: Rule = {
  id: "letters-fields",
  criterion: "dlq",
  title: "La dead letter dit ce qui s’est réellement passé",
  explanation:
    "Elle porte la tâche, l’identifiant de la mission, le nombre d’appels réellement faits, le code ou le message de la dernière erreur, et une référence de checkpoint.",
  judge: eachMission((mission, run) =>
    firstComplaint(AGENTS, (agent) => {
      const letter = mission.letters.findLast((candidate) => candidate.agent === agent);
      if (!letter || succeeded(mission, agent)) return undefined;
      const complaint = judgeFields(run, mission, agent, letter);
      return (
        complaint && `dans la dead letter de ${when(run, letter.at)} (${agent}), ${complaint}.`
      );
    }),
  ),
  needs,
};

export const LETTER_RULES: Rule[] = [filed, noneOtherwise, fields];
