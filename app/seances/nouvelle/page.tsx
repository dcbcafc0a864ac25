import type { ReactNode } from "react";
import { load, type Query } from "@/app/load";
import { PlanForm } from "@/components/sessions/plan-form";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { id } from "@/domain/inputs";
import { proposePlan } from "@/server/sessions/read-plan";
import { createSessionAction } from "../actions";

export const metadata = { title: "Nouvelle séance" };

export default async function NewSessionPage({ searchParams }: Query): Promise<ReactNode> {
  const copyOf = id.safeParse((await searchParams).copie).data;
  const form = await load((actor) => proposePlan(actor, copyOf));
  return (
    <Page width="text">
      <PageHeader
        title="Nouvelle séance"
        lead={copyOf && "Les réglages sont repris, mais ni les étudiants ni leur travail."}
      />
      <Card>
        <PlanForm action={createSessionAction} {...form} />
      </Card>
    </Page>
  );
}
