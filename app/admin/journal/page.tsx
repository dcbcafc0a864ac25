import type { ReactNode } from "react";
import { listQuery, load, type Query } from "@/app/load";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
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
        <ol className="divide-y rounded-lg border bg-surface text-sm">
          {lines.items.map((line) => (
            <li key={line.id} className="grid gap-x-4 px-3 py-2 md:grid-cols-[13rem_11rem_1fr]">
              <span className="text-muted">{formatDateTime(line.at, DEFAULT_TIME_ZONE)}</span>
              <span>{line.actor}</span>
              <span>
                <strong className="font-medium">{line.label}</strong>
                <span className="block text-muted">
                  {[line.session, line.subject, line.detail].filter(Boolean).join(" · ")}
                </span>
              </span>
            </li>
          ))}
        </ol>
      )}
      <Pager of={lines} query={sessionId ? { seance: sessionId } : {}} />
    </Page>
  );
}
