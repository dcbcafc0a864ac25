import type { ReactElement } from "react";
import type { AgentsTrace, ConversationRecord } from "@/domain/agents/trace";
import { agentsOf } from "@/domain/agents/tree";
import { AgentTree } from "./agent-tree";
import { ConversationView } from "./conversation-view";

function isDesignation({ root }: ConversationRecord): boolean {
  return root.subAgents.length === 0;
}

/** What the agents did in one run. It lays itself out from the width that it is given. */
export function AgentsTraceView({ trace }: { trace: AgentsTrace }): ReactElement {
  const { conversations, model, trees } = trace;
  const unused = trees.filter((tree) =>
    agentsOf(tree).every(({ id }) => conversations.every(({ root }) => root.id !== id)),
  );
  const view = (conversation: ConversationRecord): ReactElement => {
    const number = conversations.indexOf(conversation) + 1;
    const title = conversations.length > 1 ? `Conversation ${number}` : "Conversation";
    return <ConversationView key={number} title={title} record={conversation} model={model} />;
  };
  const sides = [
    {
      title: "Handoff",
      caption: "L’agent décide, pendant le tour.",
      records: conversations.filter((conversation) => !isDesignation(conversation)),
    },
    {
      title: "Désignation",
      caption: "Votre code décide, avant le tour.",
      records: conversations.filter(isDesignation),
    },
  ];

  return (
    <div className="@container space-y-4 text-sm">
      {unused.map((tree) => (
        <AgentTree key={tree.id} root={tree} hands={[]} />
      ))}
      {sides.every(({ records }) => records.length > 0) ? (
        <div className="grid items-start gap-4 @xl:grid-cols-2">
          {sides.map(({ title, caption, records }) => (
            <article key={title} aria-label={title} className="min-w-0 space-y-3">
              <p className="text-muted">
                <strong className="block text-base text-ink">{title}</strong> {caption}
              </p>
              {records.map(view)}
            </article>
          ))}
        </div>
      ) : (
        <div className="grid items-start gap-4 @xl:has-[>:nth-child(2)]:grid-cols-2">
          {conversations.map(view)}
        </div>
      )}
    </div>
  );
}
