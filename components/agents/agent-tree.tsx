import clsx from "clsx";
import type { ReactElement } from "react";
import type { AgentNode } from "@/domain/agents/trace";
import { targetsOf } from "@/domain/agents/tree";

interface Props {
  root: AgentNode;
  /** The agents that held the hand, in order. */
  hands: string[];
}

function Branch({ root, hands, agent }: Props & { agent: AgentNode }): ReactElement {
  const ranks = hands.flatMap((name, index) => (name === agent.name ? [index + 1] : []));
  const targets = targetsOf(root, agent).map(({ name }) => name);
  return (
    <li className={clsx("relative pt-1.5", agent !== root && BRANCH_LINES)}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <span
          title={agent.description}
          className={clsx(
            "flex flex-wrap items-center gap-1.5 rounded-md border px-2 py-0.5 font-mono wrap-anywhere",
            ranks.length > 0 ? "border-accent bg-accent-soft" : "border-line bg-surface",
          )}
        >
          {agent.name}
          {ranks.map((rank) => (
            <span
              key={rank}
              className="min-w-4 rounded-full bg-accent px-1 text-center font-sans text-xs font-semibold text-on-accent"
            >
              <span className="sr-only"> main nº </span>
              {rank}
            </span>
          ))}
        </span>
        <span className="text-xs text-muted">
          {targets.length > 0 ? `cibles offertes : ${targets.join(", ")}` : "aucune cible"}
        </span>
      </div>
      {agent.subAgents.length > 0 && (
        <ul className="ml-3">
          {agent.subAgents.map((subAgent) => (
            <Branch key={subAgent.id} root={root} hands={hands} agent={subAgent} />
          ))}
        </ul>
      )}
    </li>
  );
}

const BRANCH_LINES =
  "border-l border-muted pl-4 last:border-transparent before:absolute before:top-0 before:-left-px before:h-5 before:w-4 before:border-b before:border-l before:border-muted";

export function AgentTree({ root, hands }: Props): ReactElement {
  return (
    <div>
      <ul aria-label="Arbre des agents">
        <Branch root={root} hands={hands} agent={root} />
      </ul>
      {hands.length > 1 && (
        <p className="mt-2 text-xs text-muted">Chemin de la main : {hands.join(" → ")}</p>
      )}
    </div>
  );
}
