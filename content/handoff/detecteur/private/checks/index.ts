import type { HiddenChecks } from "@/sandbox/checks";
import { check, matches, runExport } from "../../../shared/agent-checks";
import { judgePairs, type Pair, turnOf } from "../../checks/detector-pairs";

const PAIRS: Pair[] = [
  {
    id: "main-gardee",
    title: "Une main déjà passée n’est pas un nouveau handoff",
    explanation:
      "Au tour 3 de l’étape 5, l’agent final est le verificateur sans que la main ait bougé.",
    turns: [turnOf(["verificateur"]), turnOf(["verificateur", "coder"])],
  },
  {
    id: "autres-noms",
    title: "Il ne dépend pas du nom des agents",
    explanation: "Un handoff est un changement de main, entre n’importe quels agents.",
    turns: [turnOf(["accueil"]), turnOf(["accueil", "facturation"])],
  },
  {
    id: "plusieurs-handoffs",
    title: "Il voit une chaîne et un aller-retour",
    explanation: "Un tour peut compter plusieurs handoffs, et finir là où il a commencé.",
    turns: [
      turnOf(["coder"]),
      turnOf(["coder", "verificateur", "documenteur"]),
      turnOf(["coder", "verificateur", "coder"]),
    ],
  },
  {
    id: "autres-outils",
    title: "Un autre outil n’est pas un handoff",
    explanation: "Seul transfer_to_agent fait changer la main.",
    turns: [turnOf(["coder"], ["rechercher"]), turnOf(["coder", "verificateur"], ["rechercher"])],
  },
];

const hidden: HiddenChecks = {
  awards: [
    { criterion: "detecteur", points: 2, checks: ["cas-simple"] },
    { criterion: "detecteur", points: 3, checks: ["main-gardee"] },
    { criterion: "detecteur", points: 2, checks: ["autres-noms"] },
    { criterion: "detecteur", points: 2, checks: ["plusieurs-handoffs"] },
    { criterion: "detecteur", points: 1, checks: ["autres-outils"] },
    { criterion: "tours", points: 4, checks: ["tours-joues"] },
    { criterion: "tours", points: 4, checks: ["resultat", "resultat-observe"] },
  ],
  async run(answer, services) {
    const setup = { id: "autres-essais", title: "handoffAttendu(), sur d’autres tours" };
    const pairs = await judgePairs(answer, services, setup, PAIRS);
    const run = await runExport(answer, services, "verifierTours", {
      id: "sans-transfert",
      title: "verifierTours(), avec un modèle qui ne passe jamais la main",
      model: () => () => ({ durationMs: 0, text: "Je m’en charge moi-même." }),
    });
    // An answer may also throw on seeing no handoff: that too comes from looking at the turns.
    const observed = run.trace.conversations.length > 0 && !matches([false, true], run.returned);
    const about = {
      id: "resultat-observe",
      criterion: "tours",
      title: "Le résultat vient des tours joués",
      explanation: "Quand le modèle ne passe jamais la main, le tour 2 ne contient aucun handoff.",
    };
    const fault =
      !observed && (run.failure ?? "Le résultat ne change pas quand aucun handoff n’a lieu.");
    return {
      checks: [...pairs.checks, check(run.scenario, about, fault)],
      scenarios: [...pairs.scenarios, run.scenario],
    };
  },
};

export default hidden;
