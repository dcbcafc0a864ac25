import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { FollowPublication } from "@/components/marked-copy/follow-publication";
import { MarkedCopyView } from "@/components/marked-copy/marked-copy-view";
import { Passages } from "@/components/marked-copy/passages";
import { PrintButton } from "@/components/marked-copy/print-button";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog";
import { TextAreaField } from "@/components/ui/fields";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import type { MarkedExercise } from "@/domain/grading/views";
import { renderMarkdown } from "@/domain/markdown";
import { readMarkedCopy } from "@/server/grades/read-marked-copy";
import { requestSecondLookAction } from "./actions";

export const metadata = { title: "Ma copie" };

function Tools({
  sessionId,
  marked: { exercise, secondLook },
}: {
  sessionId: string;
  marked: MarkedExercise;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {secondLook?.reply === null && (
        <p className="w-full text-sm text-muted">Votre enseignant n’a pas encore répondu.</p>
      )}
      {!secondLook && (
        <DialogButton
          size="sm"
          label="Demander une relecture"
          title={`Relecture\u00a0: ${exercise.title}`}
        >
          <ActionForm
            action={requestSecondLookAction}
            input={{ sessionId, exerciseId: exercise.id }}
            submit="Envoyer la demande"
          >
            <TextAreaField
              name="message"
              label="Votre demande"
              hint="Dites quel critère vous semble mal compté, et où votre copie y répond. Vous n’avez qu’une demande par exercice."
              required
              rows={5}
              maxLength={MAX_COMMENT_LENGTH}
            />
          </ActionForm>
        </DialogButton>
      )}
      {exercise.code && (
        <ButtonLink size="sm" href={`/classe/${sessionId}/${exercise.id}`}>
          Voir le détail des vérifications
        </ButtonLink>
      )}
    </div>
  );
}

export default async function MarkedCopyPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const own = await load((actor) => readMarkedCopy(actor, id));
  if (!own.copy) {
    return (
      <Page width="text">
        <FollowPublication shown={false} />
        <PageHeader title="Ma copie" />
        <EmptyState title="Votre copie corrigée n’est pas encore disponible">
          {own.reason}
        </EmptyState>
      </Page>
    );
  }
  return (
    <div className="mx-auto w-full max-w-7xl px-4 py-4 print:p-0">
      <FollowPublication shown />
      <p className="mb-3 text-right print:hidden">
        <PrintButton />
      </p>
      <MarkedCopyView
        copy={own.copy}
        renderMarkdown={renderMarkdown}
        toolsOf={(marked) => <Tools sessionId={id} marked={marked} />}
        decorate={(answer, { marking }) => (
          <Passages anchors={marking?.marks.notes.flatMap(({ anchor }) => anchor ?? []) ?? []}>
            {answer}
          </Passages>
        )}
      />
    </div>
  );
}
