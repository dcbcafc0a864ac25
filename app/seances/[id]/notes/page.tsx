import type { ReactNode } from "react";
import { type IdParams, listQuery, load, type Query } from "@/app/load";
import { Histogram } from "@/components/gradebook/histogram";
import { MarksTable } from "@/components/gradebook/marks-table";
import { SuccessRates } from "@/components/gradebook/success-rates";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink, TextLink } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Badge, Notice } from "@/components/ui/notice";
import { Pager, SearchBox } from "@/components/ui/paging";
import { MAX_WEIGHT } from "@/domain/grading/limits";
import { correctionPath } from "@/domain/grading/paths";
import { counted } from "@/domain/plural";
import { readGradebook } from "@/server/grades/read-gradebook";
import { setWeightsAction } from "./actions";

export const metadata = { title: "Notes" };

export default async function GradebookPage(props: IdParams & Query): Promise<ReactNode> {
  const { id: sessionId } = await props.params;
  const list = await listQuery(props);
  const book = await load((actor) => readGradebook(actor, { sessionId, ...list }));
  const { exercises, students, enrolled, absent, waiting, secondLooks } = book;
  return (
    <Page>
      <PageHeader
        title="Notes"
        lead={
          <>
            {counted(enrolled, "inscrit")}, {counted(absent, "absent")}.{" "}
            {book.published ? (
              "Les notes sont publiées."
            ) : (
              <>
                Les étudiants ne voient pas encore leurs notes&nbsp;: elles se publient depuis le{" "}
                <TextLink href={`/seances/${sessionId}`}>déroulé</TextLink>.
              </>
            )}
          </>
        }
      >
        <DialogButton label="Coefficients" title="Coefficients de la moyenne">
          <ActionForm action={setWeightsAction} input={{ sessionId }} submit="Appliquer">
            {exercises.map(({ id, title, weight }) => (
              <TextField
                key={id}
                name={id}
                label={title}
                type="number"
                required
                min={0}
                max={MAX_WEIGHT}
                defaultValue={weight}
              />
            ))}
          </ActionForm>
        </DialogButton>
        <ButtonLink href={`/seances/${sessionId}/notes/relectures`}>
          Relectures {secondLooks > 0 && <Badge tone="warn">{secondLooks} en attente</Badge>}
        </ButtonLink>
        {waiting > 0 && (
          <ButtonLink variant="primary" href={correctionPath(sessionId)}>
            Continuer la correction
          </ButtonLink>
        )}
      </PageHeader>
      {book.running && (
        <Notice tone="warn">
          Le temps n’est pas écoulé pour tous&nbsp;: les absences et les exercices non rendus sont
          provisoires.
        </Notice>
      )}
      {book.distribution && (
        <Card title="Répartition des notes">
          <Histogram label="Notes du module" distribution={book.distribution} />
        </Card>
      )}
      {enrolled > 10 && <SearchBox label="Nom, adresse ou groupe" value={list.query} />}
      {students.items.length > 0 ? (
        <MarksTable sessionId={sessionId} exercises={exercises} students={students.items} />
      ) : (
        <EmptyState title="Aucun étudiant" />
      )}
      <Pager of={students} query={{ q: list.query }} />
      {enrolled > absent &&
        exercises.map(({ id, title, distribution, rates }) => (
          <Card key={id} title={`${title}\u00a0: réussite par critère`}>
            <div className="grid grid-cols-1 gap-6 lg:grid-cols-[1fr_2fr]">
              <Histogram label={`Notes de l’exercice ${title}`} distribution={distribution} />
              <SuccessRates groups={rates} />
            </div>
          </Card>
        ))}
    </Page>
  );
}
