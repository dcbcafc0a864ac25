import type { ReactNode } from "react";
import { load } from "@/app/load";
import { RubricEditor } from "@/components/rubric-editor/rubric-editor";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { rubricFingerprint } from "@/domain/grading/edited-rubric";
import { deskPath } from "@/domain/grading/paths";
import { readRubric } from "@/server/grades/read-rubric";
import { editRubricAction, previewRubricAction } from "../../actions";
import { type ExerciseParams, exerciseRef } from "../../exercise-params";

export const metadata = { title: "Barème" };

export default async function RubricPage(props: ExerciseParams): Promise<ReactNode> {
  const ref = await exerciseRef(props);
  const { title, rubric, published } = await load((actor) => readRubric(actor, ref));
  return (
    <Page width="text">
      <PageHeader
        title={`Barème\u00a0: ${title}`}
        lead="Il ne change que pour cette séance, et s’applique aussi aux copies déjà corrigées."
      >
        <ButtonLink href={deskPath(ref.sessionId, ref.exerciseId)}>Retour aux copies</ButtonLink>
      </PageHeader>
      {published && (
        <Notice tone="warn">
          Les notes sont publiées&nbsp;: les étudiants verront aussitôt l’effet d’un changement.
        </Notice>
      )}
      <RubricEditor
        initial={rubric}
        input={{ ...ref, base: rubricFingerprint(rubric) }}
        preview={previewRubricAction}
        apply={editRubricAction}
      />
    </Page>
  );
}
