import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { RestitutionScreen } from "@/components/classroom/restitution/restitution-screen";
import { readExerciseForms } from "@/server/board/read-exercise-forms";
import { listStars } from "@/server/restitution/list-stars";
import { readRestitutionState } from "@/server/restitution/read-restitution-state";
import { concludeRestitutionAction, revealCorrigeAction, startRestitutionAction } from "./actions";

export const metadata = { title: "Restitution" };

const ACTIONS = {
  start: startRestitutionAction,
  reveal: revealCorrigeAction,
  conclude: concludeRestitutionAction,
};

export default async function RestitutionPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const data = await load(async (actor) => ({
    state: await readRestitutionState(actor, id),
    stars: await listStars(actor, id),
    exercises: await readExerciseForms(actor, id),
  }));
  return <RestitutionScreen sessionId={id} {...data} actions={ACTIONS} />;
}
