import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { RosterImporter } from "@/components/rosters/roster-importer";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { readSessionHeading } from "@/server/sessions/read-session-heading";
import { importRosterAction } from "./actions";

export const metadata: Metadata = { title: "Importer une liste" };

export default async function ImportPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const { archived } = await load((actor) => readSessionHeading(actor, id));
  return (
    <Page>
      <PageHeader
        title="Importer une liste"
        lead="Vous verrez un aperçu avant toute inscription. Importer deux fois la même liste ne change rien."
      >
        <ButtonLink href={`/seances/${id}/etudiants`}>Retour aux étudiants</ButtonLink>
      </PageHeader>
      {archived ? (
        <EmptyState title="Cette séance est archivée">
          Sortez-la des archives pour y inscrire des étudiants.
        </EmptyState>
      ) : (
        <RosterImporter sessionId={id} action={importRosterAction} />
      )}
    </Page>
  );
}
