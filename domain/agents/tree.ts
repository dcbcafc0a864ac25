import type { AgentNode } from "./trace";

export function agentsOf(root: AgentNode): AgentNode[] {
  return [root, ...root.subAgents.flatMap(agentsOf)];
}

export function parentOf(root: AgentNode, agent: AgentNode): AgentNode | undefined {
  return agentsOf(root).find((candidate) => candidate.subAgents.some(({ id }) => id === agent.id));
}

/** Sub-agents, parent and peers: never a grandchild, nor the agent itself. */
export function targetsOf(root: AgentNode, agent: AgentNode): AgentNode[] {
  const parent = parentOf(root, agent);
  if (!parent) return agent.subAgents;
  return [...agent.subAgents, parent, ...parent.subAgents.filter(({ id }) => id !== agent.id)];
}
