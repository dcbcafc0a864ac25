import type { ReactNode } from "react";
import { type IdParams, listQuery, load, type Query } from "@/app/load";
import { LinkForm } from "@/components/accounts/issued-links";
import { EmailField, NameFields } from "@/components/accounts/person-fields";
import { StudentTable } from "@/components/sessions/student-table";
import { ButtonLink } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Pager, SearchBox } from "@/components/ui/paging";
import { counted } from "@/domain/plural";
import { listStudents } from "@/server/enrollments/list-students";
import * as server from "./actions";

export const metadata = { title: "Étudiants" };

const ACTIONS = {
  reset: server.resetStudentAction,
  rename: server.renameStudentAction,
  remove: server.removeStudentAction,
  giveTime: server.giveTimeAction,
  withdrawTime: server.withdrawTimeAction,
  excuse: server.excuseAbsenceAction,
};

export default async function StudentsPage(props: IdParams & Query): Promise<ReactNode> {
  const { id: sessionId } = await props.params;
  const list = await listQuery(props);
  const { session, students, enrolled, notActivated } = await load((actor) =>
    listStudents(actor, { sessionId, ...list }),
  );
  return (
    <Page>
      <PageHeader title="Étudiants" lead={counted(enrolled, "inscrit")}>
        <DialogButton label="Ajouter un étudiant" title="Ajouter un étudiant">
          <LinkForm action={server.addStudentAction} input={{ sessionId }} submit="Inscrire">
            <NameFields />
            <EmailField />
          </LinkForm>
        </DialogButton>
        <ButtonLink
          href={`/seances/${sessionId}/import`}
          variant={enrolled === 0 ? "primary" : "secondary"}
        >
          Importer une liste
        </ButtonLink>
        {notActivated > 0 && (
          <DialogButton
            variant="primary"
            label={`Inviter ${counted(notActivated, "étudiant")}`}
            title="Invitations"
          >
            <LinkForm
              action={server.inviteStudentsAction}
              input={{ sessionId }}
              submit="Créer les invitations"
            >
              <p>
                Chaque étudiant dont le compte reste à activer aura un lien personnel. Les liens
                déjà distribués restent valables.
              </p>
            </LinkForm>
          </DialogButton>
        )}
      </PageHeader>
      {enrolled > 10 && <SearchBox label="Nom, adresse ou groupe" value={list.query} />}
      {students.items.length > 0 ? (
        <StudentTable session={session} students={students.items} actions={ACTIONS} />
      ) : (
        <EmptyState title="Aucun étudiant">
          {enrolled === 0 &&
            "Importez votre liste, ou projetez le code de la séance depuis l’onglet « Déroulé »."}
        </EmptyState>
      )}
      <Pager of={students} query={{ q: list.query }} />
    </Page>
  );
}
