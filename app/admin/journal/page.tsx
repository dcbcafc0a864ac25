import type { ReactNode } from "react";
import { listQuery, load, type Query } from "@/app/load";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader, Table } from "@/components/ui/layout";
import { Pager } from "@/components/ui/paging";
import { id } from "@/domain/inputs";
import { DEFAULT_TIME_ZONE, formatDateTime } from "@/domain/time";
import { listAudit } from "@/server/audit/list-audit";

export const metadata = { title: "Journal" };

export default async function AuditPage(props: Query): Promise<ReactNode> {
  const { page } = await listQuery(props);
  const sessionId = id.safeParse((await props.searchParams).seance).data;
  const lines = await load((actor) => listAudit(actor, { page, sessionId }));
  return (
    <Page>
      <PageHeader
        title="Journal"
        lead="Qui a fait quoi, du plus récent au plus ancien, à l’heure de Paris."
      >
        {sessionId && <ButtonLink href="/admin/journal">Voir tout le journal</ButtonLink>}
      </PageHeader>
      {lines.items.length === 0 ? (
        <EmptyState title="Rien n’a encore été consigné" />
      ) : (
        <Table label="Journal">
          <thead>
            <tr>
              <th>Date</th>
              <th>Auteur</th>
              <th>Action</th>
              <th>Séance</th>
            </tr>
          </thead>
          <tbody>
            {lines.items.map((line) => (
              <tr key={line.id} className="align-top">
                <td className="whitespace-nowrap text-muted">
                  {formatDateTime(line.at, DEFAULT_TIME_ZONE)}
                </td>
                <td className="whitespace-nowrap">{line.actor}</td>
                <td className="min-w-56">
                  {line.label}
                  <span className="block text-muted">
                    {[line.subject, line.detail].filter(Boolean).join(" · ")}
                  </span>
                </td>
                <td className="min-w-40">{line.session}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager of={lines} query={sessionId ? { seance: sessionId } : {}} />
    </Page>
  );
}
