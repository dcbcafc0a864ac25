import { check, runExport, visibleChecks } from "../../shared/agent-checks";
import { handsFault, resultFault, treeFault } from "./judge-chain";

const TREE = { id: "arbre", criterion: "arbre", title: "Le documenteur est sous le verificateur" };
const HANDS = { id: "mains", criterion: "tour", title: "Un seul tour passe par les trois agents" };
const RESULT = { id: "resultat", criterion: "tour", title: "Le résultat rendu est celui du tour" };

export default visibleChecks({ arbre: "L’arbre", tour: "Le tour" }, async (answer, services) => {
  const run = await runExport(answer, services, "chaine", { id: "chaine", title: "chaine()" });
  return {
    checks: [
      check(run.scenario, TREE, treeFault(run)),
      check(run.scenario, HANDS, handsFault(run)),
      check(run.scenario, RESULT, resultFault(run)),
    ],
    scenarios: [run.scenario],
  };
});
