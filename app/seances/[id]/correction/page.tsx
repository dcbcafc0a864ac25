import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { ExerciseProgressCard } from "@/components/desk/exercise-progress-card";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/layout";
import { counted } from "@/domain/plural";
import { readGradingProgress } from "@/server/grades/read-grading-progress";

export const metadata = { title: "Correction" };

export default async function CorrectionPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const { exercises, left, secondLooks } = await load((actor) => readGradingProgress(actor, id));
  const started = exercises.some(({ copies }) => copies > 0);
  const next = exercises.find((exercise) => exercise.left > 0);
  const finished = started
    ? "Toutes les copies rendues sont corrigées."
    : "Les copies apparaîtront ici dès qu’elles seront rendues.";
  return (
    <Page width="text">
      <PageHeader
        title="Correction"
        lead={
          left > 0
            ? `${counted(left, "copie")} à corriger. Le plus rapide\u00a0: une partie à la fois, sur toutes les copies.`
            : finished
        }
      >
        {secondLooks > 0 && (
          <ButtonLink href={`/seances/${id}/notes/relectures`}>
            {counted(secondLooks, "demande")} de relecture
          </ButtonLink>
        )}
        {started && left === 0 && (
          <ButtonLink variant="primary" href={`/seances/${id}/notes`}>
            Voir les notes
          </ButtonLink>
        )}
      </PageHeader>
      {exercises.map((exercise) => (
        <ExerciseProgressCard
          key={exercise.id}
          sessionId={id}
          exercise={exercise}
          next={exercise === next}
        />
      ))}
    </Page>
  );
}
