import type { ReactNode } from "react";
import {
  exerciseActions,
  type ExerciseParams,
} from "@/app/classe/[id]/[exercise]/exercise-actions";
import { load } from "@/app/load";
import { PreviewExercise } from "@/components/workspace/preview-exercise";
import { previewSheet } from "@/server/workspace/preview-class";

export default async function PreviewExercisePage({ params }: ExerciseParams): Promise<ReactNode> {
  const { id, exercise } = await params;
  const sheet = await load((actor) => previewSheet(actor, id, exercise));
  return <PreviewExercise key={exercise} sheet={sheet} actions={exerciseActions} />;
}
