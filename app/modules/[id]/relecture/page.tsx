import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load, type Query } from "@/app/load";
import { SectionLayout } from "@/components/modules/section-layout";
import { BlockRows } from "@/components/sheets/block-rows";
import { ConfirmSheet } from "@/components/sheets/confirm-sheet";
import { ExerciseSetup } from "@/components/sheets/exercise-setup";
import { ModuleSettings, SectionHeader } from "@/components/sheets/section-header";
import { SheetStateBadge } from "@/components/sheets/sheet-state-badge";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/layout";
import { Badge, Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/paging";
import { pageNumber } from "@/domain/paging";
import { counted } from "@/domain/plural";
import { reviewSheet } from "@/server/sheets/review-sheet";
import { confirmSheetAction, editSheetAction } from "../../actions";

export const metadata: Metadata = { title: "Relecture d’une feuille" };

const ADVICE = {
  unconfirmed:
    "Relisez chaque partie : tout ce qui est dans la colonne des étudiants leur sera montré. Le module ne peut pas servir avant votre confirmation.",
  changed:
    "Vos modifications sont enregistrées. Confirmez-les pour que les séances à venir en profitent ; celles qui ont démarré ne changent pas.",
  confirmed: "Ce module est prêt : un administrateur peut le choisir en créant une séance.",
};

export default async function ReviewPage({
  params,
  searchParams,
}: IdParams & Query): Promise<ReactNode> {
  const { id } = await params;
  const { partie, page } = await searchParams;
  const review = await load((actor) =>
    reviewSheet(actor, { id, section: Number(partie), page: pageNumber(page) }),
  );
  const { version, state, section, sections, exercise, obstacle } = review;
  const editor = { action: editSheetAction, at: { id, version, section } };
  const next = sections[section + 1];

  return (
    <Page width="full">
      <PageHeader
        title={review.title}
        lead={
          <>
            {counted(sections.length - 1, "exercice")} · {review.minutes}&nbsp;min{" "}
            <SheetStateBadge state={state} />
          </>
        }
      >
        <ModuleSettings editor={editor} title={review.title} minutes={review.minutes} />
        <ButtonLink href={`/modules/${id}?partie=${section}`}>Aperçu</ButtonLink>
        {state !== "confirmed" && <ConfirmSheet action={confirmSheetAction} review={review} />}
      </PageHeader>
      <Notice tone={obstacle ? "warn" : state === "confirmed" ? "ok" : "accent"}>
        {obstacle ?? ADVICE[state]}
      </Notice>
      <SectionLayout
        current={section}
        sections={sections.map(({ title, withheld, lacksCorrige }) => ({
          title,
          badges: (
            <>
              {withheld > 0 && <Badge tone="warn">{counted(withheld, "retenu")}</Badge>}
              {lacksCorrige && <Badge>sans corrigé</Badge>}
            </>
          ),
        }))}
      >
        <SectionHeader editor={editor} exercise={exercise} />
        <BlockRows
          key={section}
          editor={editor}
          blocks={review.blocks.items}
          sections={sections.map(({ title }) => title)}
        />
        <Pager of={review.blocks} query={{ partie: String(section) }} />
        {exercise && <ExerciseSetup editor={editor} exercise={exercise} />}
        {next && (
          <ButtonLink href={`?partie=${section + 1}`} className="justify-self-end">
            Partie suivante
          </ButtonLink>
        )}
      </SectionLayout>
    </Page>
  );
}
