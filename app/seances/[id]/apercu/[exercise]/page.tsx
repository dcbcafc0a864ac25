import type { ReactNode } from "react";
import { readCorrigeAction } from "@/app/classe/[id]/[exercise]/actions";
import { load } from "@/app/load";
import { PreviewExercise } from "@/components/workspace/preview-exercise";
import { previewSheet } from "@/server/workspace/preview-class";

export default async function PreviewExercisePage({
  params,
}: {
  params: Promise<{ id: string; exercise: string }>;
}): Promise<ReactNode> {
  const { id, exercise } = await params;
  const sheet = await load((actor) => previewSheet(actor, id, exercise));
  return <PreviewExercise key={exercise} sheet={sheet} readCorrige={readCorrigeAction} />;
}
