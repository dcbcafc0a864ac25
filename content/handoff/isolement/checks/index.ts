import { check, runExport, visibleChecks } from "../../shared/agent-checks";
import { firstFault, handoffFault, pairFault, secondFault } from "./judge-isolation";

const CHECKS = [
  ["deux", "conversations", "Deux conversations sont ouvertes sur le même arbre", pairFault],
  ["handoff", "conversations", "L’une contient un handoff, l’autre aucun", handoffFault],
  [
    "premiere",
    "historiques",
    "« premiere » est l’historique de la première conversation",
    firstFault,
  ],
  ["seconde", "historiques", "« seconde », lue ensuite, est celui de l’autre", secondFault],
] as const;

export default visibleChecks(
  { conversations: "Les deux conversations", historiques: "Les historiques" },
  async (answer, services) => {
    const setup = { id: "isolement", title: "isolement()" };
    const run = await runExport(answer, services, "isolement", setup);
    return {
      checks: CHECKS.map(([id, criterion, title, faultOf]) =>
        check(run.scenario, { id, criterion, title }, faultOf(run)),
      ),
      scenarios: [run.scenario],
    };
  },
);
