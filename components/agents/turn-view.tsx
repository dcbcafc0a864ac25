import type { ReactElement } from "react";
import type { ModelIdentity, TurnRecord } from "@/domain/agents/trace";
import { PromptSizes } from "./prompt-sizes";
import { SequenceDiagram } from "./sequence-diagram";

interface Props {
  number: number;
  turn: TurnRecord;
  model: ModelIdentity;
}

function outcomeOf({ result }: TurnRecord): string {
  if (!result) return "interrompu";
  const count = result.handoffs.length;
  const handoffs = count === 0 ? "aucun handoff" : `${count} handoff${count > 1 ? "s" : ""}`;
  return `${result.agentHands.join(" → ")} · ${handoffs}`;
}

/** Replies are shown as plain text, where the fences of a code block would only be noise. */
function withoutFences(text: string): string {
  return text.replace(/^```\w*\n?/gm, "").trim();
}

export function TurnView({ number, turn, model }: Props): ReactElement {
  const explained = turn.calls.filter(({ reasons }) => reasons);
  return (
    <article aria-label={`Tour ${number}`} className="space-y-3">
      <p className="flex flex-wrap justify-between gap-x-3">
        <span className="font-semibold">Tour {number}</span>{" "}
        <span className="text-muted">{outcomeOf(turn)}</span>
      </p>
      <SequenceDiagram turn={turn} />
      <dl className="space-y-2 wrap-anywhere">
        <div>
          <dt className="text-xs font-medium text-muted">Utilisateur</dt>
          <dd className="whitespace-pre-wrap">{withoutFences(turn.message)}</dd>
        </div>
        {turn.calls.map(
          ({ agent, text }, index) =>
            text && (
              <div key={index}>
                <dt className="text-xs text-muted">
                  <span className="font-medium">{agent}</span> · {model.name}
                </dt>
                <dd className="mt-0.5 rounded-md bg-sunken p-2 font-mono text-xs whitespace-pre-wrap">
                  {withoutFences(text)}
                </dd>
              </div>
            ),
        )}
      </dl>
      {turn.error && <p className="rounded-md bg-bad-soft p-2 text-bad">{turn.error}</p>}
      <PromptSizes calls={turn.calls} />
      {explained.length > 0 && (
        <details>
          <summary className="cursor-pointer py-1 font-medium text-accent">
            Pourquoi ces décisions ?
          </summary>
          {explained.map(({ agent, reasons }, index) => (
            <div key={index} className="mt-2">
              <p className="text-xs text-muted">
                <span className="font-medium">{agent}</span> · {model.name}
              </p>
              <ul className="list-disc pl-5 wrap-anywhere">
                {reasons?.map((reason) => (
                  <li key={reason}>{reason}</li>
                ))}
              </ul>
            </div>
          ))}
        </details>
      )}
    </article>
  );
}
