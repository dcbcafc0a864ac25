import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { DownloadRow } from "@/components/exports/download-row";
import { WorksheetFiller } from "@/components/exports/worksheet-filler";
import { ButtonLink, TextLink } from "@/components/ui/button";
import { Card, EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/domain/plural";
import { readExportStatus } from "@/server/exports/read-export-status";
import { exportWorksheetAction } from "./actions";

export const metadata: Metadata = { title: "Exports" };

export default async function ExportsPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const status = await load((actor) => readExportStatus(actor, id));
  const { enrolled, working, absent, ungraded, released } = status;
  const base = `/seances/${id}`;
  if (enrolled === 0) {
    return (
      <Page width="text">
        <PageHeader title="Exports" />
        <EmptyState title="Aucun étudiant, donc aucune note à exporter">
          <ButtonLink href={`${base}/import`}>Importer une liste</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page width="text">
      <PageHeader
        title="Exports"
        lead={`${counted(enrolled, "étudiant")}${absent > 0 ? `, dont ${counted(absent, "absent")}` : ""}. Une absence n’est jamais exportée comme un 0.`}
      />
      {working > 0 && (
        <Notice tone="warn">
          La séance n’est pas terminée pour {counted(working, "étudiant")}&nbsp;: les notes et les
          absences peuvent encore changer.
        </Notice>
      )}
      {ungraded > 0 && (
        <Notice tone="warn">
          {counted(ungraded, "étudiant n’a", "étudiants n’ont")} pas encore de note finale.{" "}
          <TextLink href={`${base}/correction`}>Terminer la correction</TextLink>
        </Notice>
      )}
      <Card title="Tableau des notes">
        <div className="grid gap-3 divide-y">
          <DownloadRow href={`${base}/exports/xlsx`} label="Classeur XLSX">
            Pour Excel ou LibreOffice&nbsp;: notes par exercice, note finale et commentaires.
          </DownloadRow>
          <DownloadRow href={`${base}/exports/csv`} label="CSV pour Excel">
            Le même tableau, avec des points-virgules et des virgules décimales.
          </DownloadRow>
          <DownloadRow href={`${base}/exports/moodle`} label="CSV pour Moodle">
            À importer dans le carnet de notes, en identifiant les étudiants par la colonne
            «&nbsp;Adresse de courriel&nbsp;». Les notes sont sur 20.
          </DownloadRow>
        </div>
      </Card>
      <Card title="Copies corrigées">
        {released === 0 ? (
          <p className="text-sm text-muted">
            Un fichier par étudiant, avec sa copie et le corrigé. L’archive sera disponible une fois
            tous les corrigés déverrouillés et les notes publiées, depuis{" "}
            <TextLink href={base}>le déroulé de la séance</TextLink>.
          </p>
        ) : (
          <DownloadRow href={`${base}/exports/copies`} label="Archive des copies">
            {counted(released, "fichier")} à remettre, un par étudiant&nbsp;: sa copie annotée et le
            corrigé, lisibles sans Pupitre.
            {released < enrolled &&
              ` L’archive laisse de côté ${counted(enrolled - released, "étudiant qui n’a", "étudiants qui n’ont")} pas encore accès au corrigé (absence, temps en cours ou autre séance).`}
          </DownloadRow>
        )}
      </Card>
      <Card title="Feuille d’évaluation d’un devoir Moodle">
        <p className="mb-3 text-sm text-muted">
          Pupitre y reporte la note finale, ramenée à la «&nbsp;Note maximale&nbsp;» du devoir, et
          ne touche à aucune autre cellule.
        </p>
        <WorksheetFiller sessionId={id} action={exportWorksheetAction} />
      </Card>
    </Page>
  );
}
