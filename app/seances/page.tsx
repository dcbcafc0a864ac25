import type { ReactNode } from "react";
import { listQuery, load, type Query } from "@/app/load";
import { PhaseBadge } from "@/components/sessions/phase-badge";
import { ButtonLink, TextLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader, Table } from "@/components/ui/layout";
import { Pager, SearchBox } from "@/components/ui/paging";
import { formatDateTime } from "@/domain/time";
import { listSessions } from "@/server/sessions/list-sessions";

export const metadata = { title: "Séances" };

export default async function SessionsPage(props: Query): Promise<ReactNode> {
  const list = await listQuery(props);
  const archived = "archives" in (await props.searchParams);
  const { sessions, admin } = await load(async (actor) => ({
    sessions: await listSessions(actor, { ...list, archived }),
    admin: actor.role === "admin",
  }));
  return (
    <Page>
      <PageHeader title={archived ? "Séances archivées" : "Séances"}>
        <ButtonLink variant="quiet" href={archived ? "/seances" : "/seances?archives"}>
          {archived ? "Revenir aux séances" : "Archives"}
        </ButtonLink>
        {admin && (
          <ButtonLink variant="primary" href="/seances/nouvelle">
            Nouvelle séance
          </ButtonLink>
        )}
      </PageHeader>
      {!archived && (list.query || sessions.total > 10) && (
        <SearchBox label="Titre ou enseignant" value={list.query} />
      )}
      {sessions.items.length === 0 ? (
        <EmptyState title="Aucune séance">
          {!archived &&
            !list.query &&
            (admin
              ? "Créez une séance : vous choisirez un module et un enseignant, puis les étudiants la rejoindront avec un code."
              : "Un administrateur doit vous nommer enseignant d’une séance pour qu’elle apparaisse ici.")}
        </EmptyState>
      ) : (
        <Table label="Séances">
          <thead>
            <tr>
              <th>Séance</th>
              <th>État</th>
              <th className="max-sm:hidden">Début</th>
              <th className="max-md:hidden">Enseignants</th>
              <th className="text-right max-sm:hidden">Étudiants</th>
            </tr>
          </thead>
          <tbody>
            {sessions.items.map((session) => (
              <tr key={session.id}>
                <th scope="row">
                  <TextLink href={`/seances/${session.id}`}>{session.title}</TextLink>
                  <span className="block font-normal text-muted">{session.moduleTitle}</span>
                </th>
                <td>
                  <PhaseBadge phase={session.phase} />
                </td>
                <td className="max-sm:hidden">
                  {formatDateTime(session.startsAt, session.timeZone)}
                </td>
                <td className="max-md:hidden">{session.instructors.join(", ")}</td>
                <td className="text-right tabular-nums max-sm:hidden">{session.students}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager of={sessions} query={archived ? { archives: "" } : { q: list.query }} />
    </Page>
  );
}
