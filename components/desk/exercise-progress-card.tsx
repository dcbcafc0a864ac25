import type { ReactNode } from "react";
import { Bar } from "@/components/gradebook/bar";
import { ButtonLink, TextLink } from "@/components/ui/button";
import { Card } from "@/components/ui/layout";
import { Badge } from "@/components/ui/notice";
import type { ExerciseProgress } from "@/domain/grading/desk-views";
import { correctionPath, deskPath } from "@/domain/grading/paths";
import { formatPoints } from "@/domain/grading/points";
import { counted } from "@/domain/plural";

interface ExerciseProgressCardProps {
  sessionId: string;
  exercise: ExerciseProgress;
  /** The first with copies left. */
  next: boolean;
}

export function ExerciseProgressCard({
  sessionId,
  exercise,
  next,
}: ExerciseProgressCardProps): ReactNode {
  const { id, title, copies, left, resubmitted, late, parts, grouped } = exercise;
  const base = correctionPath(sessionId, id);
  const about = <span className="sr-only">&nbsp;: {title}</span>;
  return (
    <Card
      title={title}
      actions={
        <p className="flex flex-wrap gap-1.5">
          {resubmitted > 0 && (
            <Badge tone="warn">
              {counted(resubmitted, "copie rendue", "copies rendues")} de nouveau
            </Badge>
          )}
          {late > 0 && (
            <Badge tone="warn">{counted(late, "version tardive", "versions tardives")}</Badge>
          )}
          <Badge tone={copies > 0 && left === 0 ? "ok" : "neutral"}>
            {copies === 0 ? "Aucune copie" : `${counted(copies - left, "corrigée")} sur ${copies}`}
          </Badge>
        </p>
      }
    >
      {copies > 0 && (
        <ul className="mb-4 grid gap-2 text-sm">
          {parts.map((part) => (
            <li
              key={part.id}
              className="grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-1 sm:grid-cols-[1fr_8rem_6rem]"
            >
              <span className="max-sm:col-span-2">
                <TextLink
                  href={deskPath(sessionId, id, { partId: parts.length > 1 ? part.id : undefined })}
                >
                  {part.title}
                </TextLink>{" "}
                <span className="whitespace-nowrap text-muted">sur {formatPoints(part.max)}</span>
              </span>
              <Bar share={(copies - part.left) / copies} />
              <span className="text-right text-muted tabular-nums">
                {part.left === 0 ? "Terminé" : `${part.left} à corriger`}
              </span>
            </li>
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2">
        {copies + late > 0 && (
          <ButtonLink variant={next ? "primary" : "secondary"} href={base}>
            {left > 0 ? "Corriger l’exercice entier" : "Revoir les copies"}
            {about}
          </ButtonLink>
        )}
        {copies > 0 && grouped && <ButtonLink href={`${base}/groupes`}>Groupes{about}</ButtonLink>}
        <ButtonLink href={`${base}/bareme`}>Modifier le barème{about}</ButtonLink>
      </div>
    </Card>
  );
}
