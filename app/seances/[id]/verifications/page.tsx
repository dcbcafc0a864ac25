import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { RerunCard } from "@/components/report/rerun-card";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { listChecksStandings } from "@/server/checks/list-checks-standings";
import { acceptRerunAction, previewRerunAction } from "./actions";

export const metadata = { title: "Vérifications" };

export default async function ChecksPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const standings = await load((actor) => listChecksStandings(actor, id));
  return (
    <Page width="text">
      <PageHeader
        title="Vérifications automatiques"
        lead="Quand les vérifications d’un exercice changent, relancez-les : vous verrez quelles notes bougeraient avant d’accepter."
      />
      {standings.length === 0 && <EmptyState title="Ce module n’a pas d’exercice de code." />}
      {standings.map((standing) => (
        <RerunCard
          key={standing.exerciseId}
          sessionId={id}
          standing={standing}
          preview={previewRerunAction}
          accept={acceptRerunAction}
        />
      ))}
    </Page>
  );
}
