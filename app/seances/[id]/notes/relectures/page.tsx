import type { ReactNode } from "react";
import { type IdParams, listQuery, load, type Query } from "@/app/load";
import { SecondLookThread } from "@/components/marked-copy/second-look-thread";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Pager } from "@/components/ui/paging";
import { MAX_COMMENT_LENGTH } from "@/domain/grading/limits";
import { deskPath } from "@/domain/grading/paths";
import { counted } from "@/domain/plural";
import { formatDateTime } from "@/domain/time";
import { listSecondLooks } from "@/server/second-looks/list-second-looks";
import { answerSecondLookAction } from "../actions";

export const metadata = { title: "Relectures" };

export default async function SecondLooksPage(props: IdParams & Query): Promise<ReactNode> {
  const { id: sessionId } = await props.params;
  const answered = (await props.searchParams).voir === "traitees";
  const { page } = await listQuery(props);
  const queue = await load((actor) => listSecondLooks(actor, { sessionId, answered, page }));
  return (
    <Page width="text">
      <PageHeader
        title="Demandes de relecture"
        lead={
          answered
            ? counted(queue.total, "demande traitée", "demandes traitées")
            : `${counted(queue.total, "demande")} en attente`
        }
      >
        <ButtonLink
          href={`/seances/${sessionId}/notes/relectures${answered ? "" : "?voir=traitees"}`}
        >
          {answered ? "Voir les demandes en attente" : "Voir les demandes traitées"}
        </ButtonLink>
      </PageHeader>
      {queue.total === 0 && (
        <EmptyState title="Aucune demande">
          Une fois les notes publiées, chaque étudiant peut demander une relecture par exercice.
        </EmptyState>
      )}
      {queue.items.map(
        ({ userId, exerciseId, teamId, name, exerciseTitle, createdAt, message, reply }) => (
          <Card
            key={`${userId}/${exerciseId}`}
            title={`${name} · ${exerciseTitle}`}
            actions={
              <ButtonLink
                size="sm"
                target="_blank"
                href={deskPath(sessionId, exerciseId, { teamId })}
              >
                Ouvrir la copie dans un onglet
              </ButtonLink>
            }
          >
            <SecondLookThread
              heading={`Demande du ${formatDateTime(createdAt, queue.timeZone)}`}
              message={message}
              reply={reply}
            />
            {reply === null && (
              <ActionForm
                action={answerSecondLookAction}
                input={{ sessionId, exerciseId, userId }}
                submit="Répondre"
                className="mt-4"
              >
                <TextAreaField
                  name="reply"
                  label="Votre réponse"
                  hint="Si la note doit changer, modifiez-la d’abord sur la copie."
                  required
                  rows={2}
                  maxLength={MAX_COMMENT_LENGTH}
                />
              </ActionForm>
            )}
          </Card>
        ),
      )}
      <Pager of={queue} query={answered ? { voir: "traitees" } : {}} />
    </Page>
  );
}
