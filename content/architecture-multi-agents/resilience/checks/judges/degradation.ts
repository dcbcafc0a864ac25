import {
  AGENTS,
  callsTo,
  metBreaker,
  type AgentName,
  type Mission,
  type Result,
  type Run,
} from "../run";
import { eachMission, firstComplaint, needsSome, type Complaint, type Rule } from "./rule";
import { quoted, when } from "./wording";

export const succeeded = (mission: Mission, agent: AgentName): boolean =>
  callsTo(mission, agent).some(({ fault }) => !fault);

const missing = (mission: Mission): AgentName[] =>
  AGENTS.filter((agent) => !succeeded(mission, agent));

const needs = needsSome(
  (run) =>
    run.missions.some(
      (mission) =>
        mission.result && missing(mission).some((agent) => callsTo(mission, agent).length > 0),
    ),
  "Aucune mission ne s’est résolue alors qu’un agent était en échec.",
);

const eachResult = (
  judge: (result: Result, mission: Mission, run: Run) => Complaint,
): Rule["judge"] =>
  eachMission((mission, run) => mission.result && judge(mission.result, mission, run));

const resolves: Rule = {
  id: "resolves",
  criterion: "degradation",
  title: "La mission se termine malgré un agent en échec",
  explanation:
    "runMission se résout quel que soit l’agent en échec, qu’il rejette ou lève aussitôt, et quelle que soit la valeur levée.",
  judge: eachMission(({ result, end, start, calls }, run) => {
    if (result) return undefined;
    const failed = calls.findLast((call) => call.fault && call.end <= (end ?? start));
    const how = failed?.fault?.atOnce ? ", levé aussitôt" : "";
    const cause = failed
      ? `, après l’échec de « ${failed.agent} » (${failed.fault?.label}${how})`
      : "";
    return `runMission est rejetée à ${when(run, end ?? start)}${cause} ; elle doit toujours se résoudre.`;
  }),
  needs,
};

const sections: Rule = {
  id: "sections",
  criterion: "degradation",
  title: "Le résultat garde les sections obtenues, et elles seules",
  explanation:
    "Chaque agent qui a répondu a sa section, telle qu’il l’a rendue. Un agent en échec n’en a pas.",
  judge: eachResult((result, mission, run) => {
    const invented = result.sections.find(
      ({ key, agent, content }) =>
        !mission.calls.some(
          (call) =>
            !call.fault && call.agent === key && agent === key && content?.includes(call.content),
        ),
    );
    if (invented)
      return `la section ${quoted(invented.key)} n’est pas ce que cet agent a rendu pour cette mission.`;
    return firstComplaint(AGENTS, (agent) => {
      if (result.sections.some(({ key }) => key === agent)) return undefined;
      const success = callsTo(mission, agent).find(({ fault }) => !fault);
      if (success)
        return `« ${agent} » répond à ${when(run, success.end)}, mais sa section manque au résultat.`;
      // Elsewhere, an agent that is not called is the breaker's doing.
      const wasDue =
        run.criterion === "degradation" && !metBreaker(run, mission) && !mission.behaviours[agent];
      return wasDue
        ? `« ${agent} » fonctionne mais n’est pas appelé ; sa section manque au résultat.`
        : undefined;
    });
  }),
  needs,
};

const complete: Rule = {
  id: "complete",
  criterion: "degradation",
  title: "« complete » dit la vérité",
  explanation: "« complete » vaut true quand les trois agents ont répondu, et false sinon.",
  judge: eachResult((result, mission) => {
    const [absent] = missing(mission);
    if (result.complete === !absent) return undefined;
    const truth = absent ? `« ${absent} » n’a rien rendu` : "les trois agents ont répondu";
    return `« complete » ${result.complete === undefined ? "n’est pas un booléen" : `vaut ${result.complete}`}, alors que ${truth}.`;
  }),
  needs,
};

const warning: Rule = {
  id: "warning",
  criterion: "degradation",
  title: "« warning » nomme chaque agent manquant",
  explanation:
    "« warning » contient le nom exact de chaque agent manquant. Il est absent ou vide quand la mission est complète.",
  judge: eachResult((result, mission) => {
    const absent = missing(mission);
    if (absent.length === 0 && result.warning) {
      return `la mission est complète, mais « warning » vaut ${quoted(result.warning)}.`;
    }
    const unnamed = absent.find((agent) => !result.warning?.includes(agent));
    return (
      unnamed && `« warning » est ${quoted(result.warning)} ; il doit contenir « ${unnamed} ».`
    );
  }),
  needs,
};

export const DEGRADATION_RULES: Rule[] = [resolves, sections, complete, warning];
