import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { ClassBoard } from "@/components/classroom/board/class-board";
import { readExerciseForms } from "@/server/board/read-exercise-forms";
import { addMinutesAction, openSessionAction, pauseSessionAction } from "../actions";

export const metadata = { title: "Suivi en direct" };

const ACTIONS = {
  open: openSessionAction,
  pause: pauseSessionAction,
  addMinutes: addMinutesAction,
};

export default async function BoardPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const exercises = await load((actor) => readExerciseForms(actor, id));
  return <ClassBoard sessionId={id} exercises={exercises} actions={ACTIONS} />;
}
