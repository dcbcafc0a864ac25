import { AGENTS, callsTo, openings, type Run } from "../run";
import { needsOpening } from "./breaker";
import { needsRetry } from "./retry";
import { eachMission, type Rule } from "./rule";
import { count, duration, when } from "./wording";

export const parallel: Rule = {
  id: "parallel",
  criterion: "advice",
  title: "Les trois agents démarrent en parallèle",
  explanation: "Aucun agent n’attend la réponse d’un autre pour commencer.",
  judge(run) {
    const calls = run.missions[0]?.calls ?? [];
    if (calls.length < AGENTS.length) return "La mission 1 n’appelle pas les trois agents.";
    const late = calls.find(({ start }) => calls.some(({ end }) => end <= start));
    return (
      late &&
      `« ${late.agent} » ne démarre qu’à ${when(run, late.start)}, après la réponse d’un autre agent.`
    );
  },
};

export const noLastWait: Rule = {
  id: "no-last-wait",
  criterion: "advice",
  title: "Aucune attente après la dernière tentative",
  explanation: "Une fois les tentatives épuisées, attendre ne fait que retarder la mission.",
  judge: eachMission((mission) => {
    const idle = (mission.end ?? 0) - Math.max(...mission.calls.map(({ end }) => end));
    if (callsTo(mission).length < 3 || idle < 2) return undefined;
    return `elle ne se termine que ${duration(idle)} après le dernier appel.`;
  }),
  needs: needsRetry,
};

export const singleProbe: Rule = {
  id: "single-probe",
  criterion: "advice",
  title: "Une seule sonde à la fois",
  explanation: "Quand des missions se chevauchent après le cooldown, une seule sonde le service.",
  judge(run) {
    const [openedAt = Infinity] = openings(run);
    const calls = run.missions
      .flatMap((mission) => callsTo(mission))
      .filter(({ start }) => start > openedAt);
    const together = calls.filter(({ start }) => start < (calls[0]?.end ?? 0));
    if (!together[1]) return undefined;
    return `${count(together.length, "appel")} partent ensemble à ${when(run, together[1].start)} ; un seul suffit à sonder le service.`;
  },
  needs: needsOpening,
};

/** `tally` is whatever `demo()` returned. */
export const demoAddsUp = (tally: unknown): Rule => ({
  id: "demo",
  criterion: "advice",
  title: "La démonstration tombe juste",
  explanation: "demo() lance 20 missions, affiche son bilan et le renvoie.",
  judge({ scenario }: Run) {
    const failure = scenario.problems.find(({ kind }) => kind === "error");
    if (tally === undefined && failure) return `demo() échoue. ${failure.message}`;
    const { complete, degraded, deadLetters, circuitOpenings } = (tally ?? {}) as Record<
      string,
      number
    >;
    if (![complete, degraded, deadLetters, circuitOpenings].every(Number.isInteger)) {
      return "demo() doit renvoyer quatre entiers : complete, degraded, deadLetters et circuitOpenings.";
    }
    const missions = Number(complete) + Number(degraded);
    if (missions !== 20)
      return `Le bilan compte ${count(missions, "mission")} ; 20 sont attendues.`;
    if (
      Number(deadLetters) < Number(degraded) ||
      Number(deadLetters) > AGENTS.length * Number(degraded)
    ) {
      return `Le bilan compte ${count(Number(deadLetters), "dead letter")} pour ${count(Number(degraded), "mission")} en mode dégradé ; chacune en laisse de 1 à 3.`;
    }
    return scenario.console.length > 0 ? undefined : "demo() n’affiche pas son bilan.";
  },
});

export const replay: Rule = {
  id: "replay",
  criterion: "advice",
  title: "Extension\u00a0: les dead letters sont rejouées",
  explanation:
    "Une fois l’agent réparé, replayDeadLetters() le rappelle, et repart du checkpoint pour les autres sections.",
  judge: eachMission((mission) => {
    const again = mission.calls.filter(({ start }) => start > (mission.end ?? 0));
    if (!again.some(({ agent }) => agent === "enrichisseur"))
      return "sa tâche n’est pas soumise de nouveau à l’enrichisseur.";
    const needless = again.find(({ agent }) => agent !== "enrichisseur");
    return needless && `« ${needless.agent} » est rappelé, alors que sa section était acquise.`;
  }),
};
