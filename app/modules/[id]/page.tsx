import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load, type Query } from "@/app/load";
import { CodeView } from "@/components/answers/code-view";
import { ExercisePreview } from "@/components/modules/exercise-preview";
import { SectionLayout } from "@/components/modules/section-layout";
import { ButtonLink } from "@/components/ui/button";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Prose } from "@/components/ui/prose";
import { renderMarkdown } from "@/domain/markdown";
import { counted } from "@/domain/plural";
import { previewModule } from "@/server/modules/preview-module";

export const metadata: Metadata = { title: "Aperçu d’un module" };

export default async function ModulePage({
  params,
  searchParams,
}: IdParams & Query): Promise<ReactNode> {
  const { id } = await params;
  const content = await load((actor) => previewModule(actor, id));
  const { title, minutes, credit, intro, lesson, exercises } = content.public;
  const asked = Number((await searchParams).partie);
  const exercise = exercises[asked - 1];
  const secrets = exercise && content.private.exercises[exercise.id];
  const titles = [
    "Introduction",
    ...exercises.map((entry, index) => `${index + 1}. ${entry.title}`),
  ];

  return (
    <Page>
      <PageHeader
        title={title}
        lead={`${counted(exercises.length, "exercice")} · ${minutes}\u00a0min`}
      >
        {content.isImported && <ButtonLink href={`/modules/${id}/relecture`}>Modifier</ButtonLink>}
      </PageHeader>
      {credit && <Prose html={renderMarkdown(credit)} className="[--prose-size:0.8125rem]" />}
      <SectionLayout
        current={exercise ? asked : 0}
        sections={titles.map((name) => ({ title: name }))}
      >
        {exercise && secrets ? (
          <ExercisePreview
            exercise={exercise}
            statementHtml={renderMarkdown(exercise.statement)}
            corrigeHtml={renderMarkdown(secrets.corrige)}
            rubric={secrets.rubric}
            solution={secrets.solution}
          />
        ) : (
          <>
            {intro ? (
              <Card title="Introduction">
                <Prose html={renderMarkdown(intro)} />
              </Card>
            ) : (
              <EmptyState title="Ce module n’a pas d’introduction" />
            )}
            {lesson?.steps.map((step, index) => (
              <Card key={step.id} title={`Leçon, étape ${index + 1} : ${step.title}`}>
                <Prose html={renderMarkdown(step.text)} className="mb-4" />
                <CodeView source={step.code} />
              </Card>
            ))}
          </>
        )}
      </SectionLayout>
    </Page>
  );
}
