import { callsToOpen, guardedCalls, needsOpening, total } from "../../checks/judges/breaker";
import { needsRetry } from "../../checks/judges/retry";
import { eachMission, firstComplaint, type Rule } from "../../checks/judges/rule";
import { count, quoted, when } from "../../checks/judges/wording";
import { AGENTS, callsTo, openings, stateAt, type Run } from "../../checks/run";

export const noFatalReplay: Rule = {
  id: "fatal",
  criterion: "retry",
  title: "Une erreur fatale n’est jamais rejouée",
  explanation:
    "« invalid_input », « policy » et tout ce qui n’est pas une AgentError ne donnent lieu qu’à un appel : le même appel échouerait de la même façon.",
  judge: eachMission((mission, run) =>
    firstComplaint(AGENTS, (agent) => {
      const calls = callsTo(mission, agent);
      const fatal = calls.findIndex(({ fault }) => fault && !fault.retryable);
      const again = fatal < 0 ? undefined : calls[fatal + 1];
      return (
        again &&
        `« ${agent} » est rappelé à ${when(run, again.start)}, après une erreur fatale (${calls[fatal]?.fault?.label}).`
      );
    }),
  ),
  needs: needsRetry,
};

/** Measured against the answer's own threshold, which has its own points. */
export const resets = (reference: Run): Rule => ({
  id: "reset",
  criterion: "breaker",
  title: "Un succès remet le compte à zéro",
  explanation:
    "Après un succès, celui d’une sonde compris, il faut de nouveau autant d’échecs qu’au départ pour ouvrir le circuit.",
  judge(run) {
    const expected = total(callsToOpen(reference));
    const calls = guardedCalls(run);
    const successes = calls.filter(({ fault }) => !fault);
    if (openings(reference).length === 0) return undefined;
    if (successes.length === 0)
      return "Le circuit s’ouvre avant son seuil, et aucun succès ne passe.";
    return firstComplaint(successes, (success) => {
      const openedAt = openings(run).find((at) => at >= success.end) ?? Infinity;
      const failures = calls.filter(
        ({ fault, end }) => fault && end > success.end && end <= openedAt,
      ).length;
      if (failures === expected) return undefined;
      const outcome = openedAt === Infinity ? "reste fermé malgré" : "s’ouvre au bout de";
      return `Après le succès de ${when(run, success.end)}, le circuit ${outcome} ${count(failures, "appel")} en échec ; il en fallait ${expected} au départ.`;
    });
  },
  needs: needsOpening,
});

export const ownBreaker: Rule = {
  id: "own-breaker",
  criterion: "breaker",
  title: "Chaque orchestrateur a son propre breaker",
  explanation:
    "Les échecs d’un orchestrateur ne comptent pas pour un autre, son circuit ouvert ne le bloque pas, et le succès de l’autre ne referme pas ce circuit.",
  judge(run) {
    const starts = run.missions.filter(
      ({ orchestrator }, at) => orchestrator > (run.missions[at - 1]?.orchestrator ?? -1),
    );
    const [, second, third] = starts;
    const heir = starts
      .slice(1)
      .find((mission) => stateAt(run, mission.start) !== "closed" || callsTo(mission).length === 0);
    if (heir) {
      return `Un orchestrateur tout neuf, à ${when(run, heir.start)}, a pour état ${quoted(stateAt(run, heir.start))} et fait ${count(callsTo(heir).length, "appel")} à l’enrichisseur ; il ne doit rien hériter du premier.`;
    }
    if (!second) return undefined;
    const openedAt = openings(run).find((at) => at > second.start) ?? Infinity;
    const expected = total(callsToOpen(run));
    const failures = guardedCalls(run).filter(({ end }) => end > second.start && end <= openedAt);
    const own = run.missions.at(-1);
    if (failures.length !== expected || !third || !own) {
      return `Le circuit du premier orchestrateur s’ouvre au bout de ${count(expected, "appel")} en échec ; celui du second, créé à ${when(run, second.start)}, ${third ? "au bout de" : "reste fermé malgré"} ${count(failures.length, "appel")}.`;
    }
    const early = callsTo(own).find(({ start }) => start < openedAt + 29_000);
    return (
      early &&
      `Le deuxième orchestrateur rappelle l’enrichisseur à ${when(run, early.start)} : le troisième a refermé son circuit.`
    );
  },
  needs: needsOpening,
};

export const othersUnguarded: Rule = {
  id: "others-unguarded",
  criterion: "breaker",
  title: "Les deux autres agents n’ont pas de breaker",
  explanation:
    "L’analyste et le rédacteur sont appelés à chaque mission, même après de nombreux échecs ou circuit ouvert. Leurs échecs n’ouvrent pas le circuit.",
  judge: eachMission((mission, run) => {
    const isEnrichisseurDown = guardedCalls(run).some(({ fault }) => fault);
    if (!isEnrichisseurDown && openings(run).some((at) => at <= mission.start)) {
      return "le circuit est ouvert, alors que l’enrichisseur n’a jamais échoué.";
    }
    const [first = mission] = run.missions;
    const skipped = AGENTS.filter((agent) => agent !== "enrichisseur" || !isEnrichisseurDown).find(
      (agent) => callsTo(first, agent).length > 0 && callsTo(mission, agent).length === 0,
    );
    // With the circuit open, a mission that is rejected at once had no time to call them.
    if (!skipped || (isEnrichisseurDown && !mission.result)) return undefined;
    return `« ${skipped} » n’est plus appelé à ${when(run, mission.start)} ; seuls les échecs de l’enrichisseur coupent un appel, et seulement le sien.`;
  }),
  needs: needsOpening,
};
