import type { AgentNode, TurnResult } from "@/domain/agents/trace";
import { matches, type Run } from "../../shared/agent-checks";

interface Placed {
  agent: AgentNode;
  /** From the root down to its parent. */
  above: AgentNode[];
}

function place(agent: AgentNode, above: AgentNode[] = []): Placed[] {
  return [{ agent, above }, ...agent.subAgents.flatMap((sub) => place(sub, [...above, agent]))];
}

/** Students may spell the names their own way, or translate them. */
const DOCUMENTER = /doc/i;
const CHECKER = /v[eé]rif|check|review|relect/i;

function documenterOf(root: AgentNode): Placed | undefined {
  const agents = place(root).slice(1);
  return (
    agents.find(({ agent }) => DOCUMENTER.test(agent.name)) ??
    agents.find(({ agent, above }) => above.length === 2 && !CHECKER.test(agent.name))
  );
}

interface PlayedTurn {
  root: AgentNode;
  result: TurnResult;
}

function playedTurns({ trace }: Run): PlayedTurn[] {
  return trace.conversations.flatMap(({ root, turns }) =>
    turns.flatMap(({ result }) => (result ? [{ root, result }] : [])),
  );
}

/** The turn that was returned, or else every turn: trials made on the side cost nothing. */
function judgedTurns(run: Run): PlayedTurn[] {
  const returned = playedTurns(run).filter(({ result }) => matches(result, run.returned));
  return returned.length > 0 ? returned : playedTurns(run);
}

function treeFaultOf(root: AgentNode): string | undefined {
  const documenter = documenterOf(root);
  if (!documenter) return `L’arbre de ${root.name} ne contient aucun documenteur.`;
  const [, checker] = documenter.above;
  const hasNamedChecker = place(root).some(({ agent }) => CHECKER.test(agent.name));
  if (documenter.above.length === 2 && (!hasNamedChecker || CHECKER.test(checker?.name ?? "")))
    return undefined;
  const path = [...documenter.above, documenter.agent].map(({ name }) => name).join(" → ");
  return `Branche attendue : coder → verificateur → documenteur. Branche déclarée : ${path}.`;
}

export function treeFault(run: Run): string | undefined {
  const used = judgedTurns(run).map(({ root }) => root);
  const faults = (used.length > 0 ? used : run.trace.trees).map(treeFaultOf);
  if (faults.length === 0) return run.failure ?? "Aucun agent n’a été déclaré.";
  return faults.includes(undefined) ? undefined : faults.at(-1);
}

function goesDown({ root, result: { agentHands } }: PlayedTurn): boolean {
  const reached = agentHands.indexOf(documenterOf(root)?.agent.name ?? "");
  return agentHands[0] === root.name && new Set(agentHands.slice(0, reached + 1)).size >= 3;
}

export function handsFault(run: Run): string | undefined {
  const turns = judgedTurns(run);
  if (turns.some(goesDown)) return undefined;
  const hands = turns.at(-1)?.result.agentHands.join(" → ");
  if (!hands) return run.failure ?? "Aucun tour n’a été joué.";
  return `Mains du tour : ${hands}. Sous la trace, « Pourquoi ces décisions ? » dit ce que le modèle a compris.`;
}

export function resultFault(run: Run): string | undefined {
  if (run.failure) return run.failure;
  const turn = playedTurns(run).find(({ result }) => matches(result, run.returned));
  if (!turn) return "La valeur rendue n’est le résultat d’aucun tour relevé par le serveur.";
  return documenterOf(turn.root) ? undefined : "Ce tour a été joué sur un arbre sans documenteur.";
}
