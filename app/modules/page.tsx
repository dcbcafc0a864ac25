import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load } from "@/app/load";
import { SheetImporter } from "@/components/sheets/sheet-importer";
import { SheetStateBadge } from "@/components/sheets/sheet-state-badge";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink, TextLink } from "@/components/ui/button";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { Notice } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import { renderMarkdown } from "@/domain/markdown";
import { counted } from "@/domain/plural";
import { listLibrary } from "@/server/modules/list-library";
import { deleteSheetAction, importSheetAction } from "./actions";

export const metadata: Metadata = { title: "Modules" };

export default async function ModulesPage(): Promise<ReactNode> {
  const { installed, faulty, imported } = await load(listLibrary);
  return (
    <Page>
      <PageHeader title="Modules" lead="Ce que vous pouvez enseigner dans une séance." />
      {faulty.map((id) => (
        <Notice key={id} tone="warn">
          Le module « {id} » contient des erreurs : la commande <code>pupitre check</code> les
          détaille.
        </Notice>
      ))}
      <div className="grid gap-5 md:grid-cols-2">
        {installed.map(({ id, title, minutes, credit, exercises }) => (
          <Card key={id} title={<TextLink href={`/modules/${id}`}>{title}</TextLink>}>
            <p className="text-sm text-muted">
              {counted(exercises.length, "exercice")} · {minutes}&nbsp;min
            </p>
            <ol className="my-3 list-decimal pl-5 text-sm">
              {exercises.map((exercise) => (
                <li key={exercise.id}>{exercise.title}</li>
              ))}
            </ol>
            {credit && <Prose html={renderMarkdown(credit)} className="[--prose-size:0.8125rem]" />}
          </Card>
        ))}
      </div>

      <Card title="Vos feuilles d’exercices">
        <p className="mb-3 max-w-3xl text-sm text-muted">
          Déposez une feuille en Markdown, corrigés compris. Pupitre sépare les énoncés des réponses
          et retient ce qui est douteux ; vous relisez, puis vous confirmez.
        </p>
        <SheetImporter action={importSheetAction} />
        {imported.length > 0 && (
          <ul className="mt-4 divide-y">
            {imported.map(({ id, title, minutes, state }) => (
              <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5 text-sm">
                <TextLink href={`/modules/${id}`} className="min-w-0 font-medium wrap-anywhere">
                  {title}
                </TextLink>
                <span className="text-muted">{minutes}&nbsp;min</span>
                <SheetStateBadge state={state} />
                <span className="ml-auto flex gap-2">
                  <ButtonLink size="sm" href={`/modules/${id}/relecture`}>
                    {state === "confirmed" ? "Modifier" : "Relire"}
                  </ButtonLink>
                  <ActionButton
                    size="sm"
                    variant="danger"
                    action={deleteSheetAction}
                    input={{ id }}
                    confirm={{
                      title: `Supprimer « ${title} » ?`,
                      text: "Vos modifications seront perdues. Les séances déjà démarrées gardent leur copie du module.",
                      submit: "Supprimer le module",
                    }}
                  >
                    Supprimer
                  </ActionButton>
                </span>
              </li>
            ))}
          </ul>
        )}
      </Card>
    </Page>
  );
}
