import type { HiddenChecks } from "@/sandbox/checks";
import { check, runExport } from "../../../shared/agent-checks";
import { OTHER_WORDS } from "../../../shared/private/other-words";
import { firstFault, secondFault } from "../../checks/judge-isolation";

const NOT_COPIED = [
  ["premiere", firstFault],
  ["seconde", secondFault],
] as const;

const hidden: HiddenChecks = {
  awards: [
    { criterion: "conversations", points: 4, checks: ["deux"] },
    { criterion: "conversations", points: 4, checks: ["handoff"] },
    { criterion: "historiques", points: 4, checks: ["premiere", "premiere-observee"] },
    { criterion: "historiques", points: 4, checks: ["seconde", "seconde-observee"] },
  ],
  async run(answer, services) {
    const run = await runExport(answer, services, "isolement", OTHER_WORDS);
    const checks = NOT_COPIED.map(([name, faultOf]) => {
      const about = {
        id: `${name}-observee`,
        criterion: "historiques",
        title: `« ${name} » n’est pas recopiée d’une exécution précédente`,
        explanation: "Quand le modèle formule autrement, l’historique rendu doit changer avec lui.",
      };
      return check(run.scenario, about, faultOf(run));
    });
    return { checks, scenarios: [run.scenario] };
  },
};

export default hidden;
