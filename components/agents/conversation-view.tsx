import type { ReactElement } from "react";
import type { ConversationRecord, ModelIdentity } from "@/domain/agents/trace";
import { AgentTree } from "./agent-tree";
import { TurnView } from "./turn-view";

interface Props {
  title: string;
  record: ConversationRecord;
  model: ModelIdentity;
}

export function ConversationView({ title, record, model }: Props): ReactElement {
  const { root, turns } = record;
  const hands = turns
    .flatMap(({ calls }) => calls.map(({ agent }) => agent))
    .filter((agent, index, all) => agent !== all[index - 1]);
  return (
    <article
      aria-label={title}
      className="min-w-0 divide-y divide-line rounded-lg border border-line bg-surface *:p-3"
    >
      <div className="space-y-2">
        <p className="font-semibold">{title}</p>
        <AgentTree root={root} hands={hands} />
      </div>
      {turns.length === 0 && <p className="text-muted">Aucun message n’a été envoyé.</p>}
      {turns.map((turn, index) => (
        <TurnView key={index} number={index + 1} turn={turn} model={model} />
      ))}
    </article>
  );
}
