import type { ReactNode } from "react";
import { load, type Query } from "@/app/load";
import { GradingDesk } from "@/components/desk/grading-desk";
import { CorrigeText } from "@/components/marked-copy/corrige-text";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Prose } from "@/components/ui/prose";
import { correctionPath } from "@/domain/grading/paths";
import { renderMarkdown } from "@/domain/markdown";
import { readDesk } from "@/server/grades/read-desk";
import { acceptLateAction, adjustMarkAction } from "../actions";
import { type ExerciseParams, exerciseRef } from "../exercise-params";

export const metadata = { title: "Correction" };

export default async function DeskPage(props: ExerciseParams & Query): Promise<ReactNode> {
  const ref = await exerciseRef(props);
  const { partie, copie } = await props.searchParams;
  const partId = partie?.toString();
  const { desk, corrige, solution } = await load((actor) =>
    readDesk(actor, { ...ref, partId, teamId: copie?.toString() }),
  );
  if (!desk.first) {
    return (
      <Page width="text">
        <PageHeader title={desk.exercise.title} />
        <EmptyState title="Aucune copie n’a encore été rendue">
          <ButtonLink href={correctionPath(ref.sessionId)}>Retour aux exercices</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <GradingDesk
      desk={desk}
      start={{ teamId: desk.first.teamId, partId }}
      actions={{ adjust: adjustMarkAction, acceptLate: acceptLateAction }}
      corrige={
        <>
          <details className="mb-4 text-sm">
            <summary className="font-medium">Énoncé</summary>
            <Prose html={renderMarkdown(desk.exercise.statement)} className="mt-2 border-b pb-4" />
          </details>
          <CorrigeText {...{ corrige, solution, renderMarkdown }} />
        </>
      }
    />
  );
}
