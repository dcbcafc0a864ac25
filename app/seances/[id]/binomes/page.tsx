import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { PairsScreen } from "@/components/classroom/pairs/pairs-screen";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { listTeams } from "@/server/pairs/list-teams";
import { pairAtRandomAction, pairStudentsAction, splitTeamAction } from "./actions";

export const metadata = { title: "Binômes" };

const ACTIONS = {
  pair: pairStudentsAction,
  pairAtRandom: pairAtRandomAction,
  split: splitTeamAction,
};

export default async function PairsPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const teams = await load((actor) => listTeams(actor, id));
  if (teams) return <PairsScreen sessionId={id} teams={teams} actions={ACTIONS} />;
  return (
    <Page>
      <PageHeader title="Binômes" />
      <EmptyState title="Cette séance se fait seul">
        Un administrateur peut la passer en binômes tant qu’elle n’a pas démarré.
      </EmptyState>
    </Page>
  );
}
