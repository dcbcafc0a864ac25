import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/layout";
import { teamName, type Tile } from "@/domain/board/tile";
import { MINUTE_MS } from "@/domain/phases";
import { RequestButton } from "../request-button";

interface HandQueueProps {
  sessionId: string;
  /** First come, first served. */
  queue: Tile[];
  now: number;
  onWatch?: (teamId: string) => void;
}

export function HandQueue({ sessionId, queue, now, onWatch }: HandQueueProps): ReactNode {
  return (
    <Card title={queue.length > 0 ? `Mains levées (${queue.length})` : "Mains levées"}>
      <div aria-live="polite" aria-relevant="additions">
        {queue.length === 0 && <p className="text-sm text-muted">Personne n’attend.</p>}
        <ol aria-label="File d’attente" className="max-h-96 divide-y overflow-y-auto text-sm">
          {queue.map((tile, index) => {
            const minutes = Math.floor((now - (tile.handRaisedAt ?? now)) / MINUTE_MS);
            const name = teamName(tile);
            return (
              <li key={tile.teamId} className="grid gap-1.5 px-1 py-2">
                <p>
                  <span className="font-medium">
                    {index + 1}. {name}
                  </span>{" "}
                  <span aria-live="off" className="whitespace-nowrap text-muted">
                    {minutes > 0 ? `depuis ${minutes}\u00a0min` : "à l’instant"}
                  </span>
                </p>
                <div className="flex gap-1.5">
                  {onWatch && (
                    <Button
                      size="sm"
                      aria-label={`Voir\u00a0: ${name}`}
                      onClick={() => onWatch(tile.teamId)}
                    >
                      Voir
                    </Button>
                  )}
                  <RequestButton
                    request="board:lower"
                    input={{ sessionId, teamId: tile.teamId }}
                    aria-label={`C’est réglé\u00a0: ${name}`}
                  >
                    C’est réglé
                  </RequestButton>
                </div>
              </li>
            );
          })}
        </ol>
      </div>
    </Card>
  );
}
