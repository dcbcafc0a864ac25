import type { HiddenChecks } from "@/sandbox/checks";
import { check, runExport } from "../../../shared/agent-checks";
import { OTHER_WORDS } from "../../../shared/private/other-words";
import { resultFault } from "../../checks/judge-chain";

const NOT_COPIED = {
  id: "resultat-observe",
  criterion: "tour",
  title: "Le résultat n’est pas recopié d’une exécution précédente",
  explanation: "Quand le modèle formule autrement, le résultat rendu doit changer avec lui.",
};

const hidden: HiddenChecks = {
  awards: [
    { criterion: "arbre", points: 6, checks: ["arbre"] },
    { criterion: "tour", points: 3, checks: ["mains"] },
    { criterion: "tour", points: 3, checks: ["resultat", "resultat-observe"] },
  ],
  async run(answer, services) {
    const run = await runExport(answer, services, "chaine", OTHER_WORDS);
    return {
      checks: [check(run.scenario, NOT_COPIED, resultFault(run))],
      scenarios: [run.scenario],
    };
  },
};

export default hidden;
