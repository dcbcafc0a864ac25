import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { PlanForm } from "@/components/sessions/plan-form";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { readPlan } from "@/server/sessions/read-plan";
import { editSessionAction } from "../../actions";

export const metadata = { title: "Modifier la séance" };

export default async function EditSessionPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const form = await load((actor) => readPlan(actor, id));
  return (
    <Page width="text">
      <PageHeader title="Modifier la séance" />
      <Card>
        <PlanForm action={editSessionAction} sessionId={id} {...form} />
      </Card>
    </Page>
  );
}
