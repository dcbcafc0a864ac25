"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card, Table } from "@/components/ui/layout";
import { Badge, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/domain/action-result";
import { formatMark } from "@/domain/grading/mark-labels";
import { formatPoints } from "@/domain/grading/points";
import { counted } from "@/domain/plural";
import type { CheckedMark, ChecksStanding, RerunPreview } from "@/domain/reports/views";

const checkedLabel = ({ checked }: CheckedMark): string =>
  checked === null ? "à saisir" : formatPoints(checked);
const change = (before: string, after: string): string =>
  before === after ? before : `${before} → ${after}`;

function Moves({ moves, unchanged }: RerunPreview): ReactNode {
  if (moves.length === 0) return <Notice tone="ok">Aucune note ne bougerait.</Notice>;
  return (
    <>
      <Notice tone="warn">
        {counted(moves.length, "note bougerait", "notes bougeraient")}, sur{" "}
        {moves.length + unchanged}. Les points que vous avez remplacés à la main sont conservés.
      </Notice>
      <Table label="Notes qui bougeraient">
        <thead>
          <tr>
            <th scope="col">Étudiant</th>
            <th scope="col">Points vérifiés</th>
            <th scope="col">Note sur 20</th>
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {moves.map(({ userId, name, before, after }) => (
            <tr key={userId}>
              <th scope="row">{name}</th>
              <td>{change(checkedLabel(before), checkedLabel(after))}</td>
              <td>{change(formatMark(before.mark), formatMark(after.mark))}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}

export function RerunCard({
  sessionId,
  standing: { exerciseId, title, checks, copies, outdated },
  preview,
  accept,
}: {
  sessionId: string;
  standing: ChecksStanding;
  preview: Action<RerunPreview>;
  accept: Action;
}): ReactNode {
  const [shown, setShown] = useState<RerunPreview>();
  const previewing = useAction(preview, { refresh: false });
  const accepting = useAction(accept);
  const input = { sessionId, exerciseId };
  const error = "fault" in checks ? checks.fault : (previewing.error ?? accepting.error);

  return (
    <Card
      title={title}
      actions={"hash" in checks && <Badge>version {checks.hash.slice(0, 8)}</Badge>}
    >
      <div className="grid grid-cols-1 gap-3 text-sm">
        {"hash" in checks && (
          <output>
            {copies === 0 && "Aucune copie n’a encore été rendue."}
            {copies > 0 && outdated === 0 && "Toutes les copies sont à jour."}
            {outdated > 0 &&
              `${counted(outdated, "copie")} sur ${copies} à vérifier de nouveau : autre version des vérifications, ou exécution interrompue.`}
          </output>
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        {shown && <Moves {...shown} />}
        {outdated > 0 && (
          <div className="flex flex-wrap gap-2">
            <Button
              variant={shown ? "secondary" : "primary"}
              aria-disabled={previewing.pending}
              onClick={() => previewing.run(input, setShown)}
            >
              {previewing.pending ? "Vérification en cours…" : "Relancer les vérifications"}
            </Button>
            {shown && (
              <Button
                variant="primary"
                aria-disabled={accepting.pending}
                onClick={() =>
                  accepting.run({ ...input, checksHash: shown.checksHash }, () =>
                    setShown(undefined),
                  )
                }
              >
                Accepter les nouveaux résultats
              </Button>
            )}
          </div>
        )}
      </div>
    </Card>
  );
}
