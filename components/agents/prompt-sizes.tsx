import type { ReactElement } from "react";
import type { ModelCall } from "@/domain/agents/trace";

function captionOf({ prompt: { size, reused } }: ModelCall, followsHandoff: boolean): string {
  const total = `${size.toLocaleString("fr-FR")} caractères`;
  const share = Math.round((100 * (size - reused)) / size);
  if (followsHandoff) return `${total}, renvoyés à ${share}\u00a0% après le handoff`;
  return reused === 0
    ? `${total}, premier envoi`
    : `${total}, dont ${100 - share}\u00a0% réutilisables`;
}

export function PromptSizes({ calls }: { calls: ModelCall[] }): ReactElement {
  const largest = Math.max(...calls.map(({ prompt }) => prompt.size));
  return (
    <div className="text-xs">
      <p className="font-medium text-muted">Prompt envoyé</p>
      <ul aria-label="Prompt envoyé" className="mt-1 space-y-1.5">
        {calls.map((call, index) => (
          <li key={index}>
            <span className="font-medium">{call.agent}</span> : {captionOf(call, index > 0)}
            <span
              aria-hidden
              className={`mt-0.5 block h-1.5 overflow-hidden rounded-full ${index > 0 ? "bg-warn" : "bg-muted"}`}
              style={{ width: `${(100 * call.prompt.size) / largest}%` }}
            >
              <span
                className="block h-full bg-ok"
                style={{ width: `${(100 * call.prompt.reused) / call.prompt.size}%` }}
              />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
