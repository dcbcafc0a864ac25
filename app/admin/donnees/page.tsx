import type { ReactNode } from "react";
import { listQuery, load, type Query } from "@/app/load";
import { RetentionForm } from "@/components/privacy/retention-form";
import { TextLink } from "@/components/ui/button";
import { Card, EmptyState, Page, PageHeader, Table } from "@/components/ui/layout";
import { Pager } from "@/components/ui/paging";
import { retentionLabel } from "@/domain/retention";
import { DEFAULT_TIME_ZONE, formatDate } from "@/domain/time";
import { readRetention } from "@/server/privacy/read-retention";
import { setRetentionAction } from "./actions";

export const metadata = { title: "Données" };

export default async function DataPage(props: Query): Promise<ReactNode> {
  const { page } = await listQuery(props);
  const { months, choices, archived } = await load((actor) => readRetention(actor, page));
  return (
    <Page width="text">
      <PageHeader title="Données" lead="Ce que Pupitre conserve, et pour combien de temps." />
      <Card title="Conservation des séances archivées">
        <RetentionForm
          current={months}
          choices={choices.map((choice) => ({ ...choice, label: retentionLabel(choice.months) }))}
          action={setRetentionAction}
        />
      </Card>
      {archived.total === 0 ? (
        <EmptyState title="Aucune séance archivée">
          Une séance qui n’est pas archivée n’est jamais effacée.
        </EmptyState>
      ) : (
        <Table label="Séances archivées">
          <thead>
            <tr>
              <th>Séance</th>
              <th>Archivée le</th>
              <th>Effacement prévu</th>
            </tr>
          </thead>
          <tbody>
            {archived.items.map(({ id, title, archivedAt, purgeAt }) => (
              <tr key={id}>
                <th scope="row">
                  <TextLink href={`/seances/${id}`}>{title}</TextLink>
                </th>
                <td>{formatDate(archivedAt, DEFAULT_TIME_ZONE)}</td>
                <td>{purgeAt ? formatDate(purgeAt, DEFAULT_TIME_ZONE) : "Aucun"}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager of={archived} />
      <Card title="Demandes des personnes">
        <p className="text-sm text-muted">
          Chacun télécharge ses données depuis la page de son compte. Pour effacer une personne,
          ouvrez <TextLink href="/admin">la liste des comptes</TextLink>, puis «&nbsp;Gérer&nbsp;».
        </p>
      </Card>
      <Card title="Sauvegardes">
        <p className="text-sm text-muted">
          Sur le serveur, la commande <code className="text-ink">pupitre backup</code> écrit toutes
          les données dans un fichier, même pendant une séance. Une sauvegarde garde ce qui est
          effacé après elle&nbsp;: supprimez aussi les anciennes.
        </p>
      </Card>
    </Page>
  );
}
