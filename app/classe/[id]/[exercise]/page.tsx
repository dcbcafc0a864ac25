import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { load } from "@/app/load";
import { StudentExercise } from "@/components/workspace/student-exercise";
import { readExerciseSheet } from "@/server/workspace/read-exercise-sheet";
import { readCorrigeAction } from "./actions";

interface Props {
  params: Promise<{ id: string; exercise: string }>;
}

/** In seconds. A statement never changes, so coming back to one is instant, and works offline. */
export const unstable_dynamicStaleTime = 14_400;

const loadSheet = cache((id: string, exercise: string) =>
  load((actor) => readExerciseSheet(actor, id, exercise)),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { id, exercise } = await params;
  return { title: (await loadSheet(id, exercise))?.exercise.title };
}

export default async function ExercisePage({ params }: Props): Promise<ReactNode> {
  const { id, exercise } = await params;
  const sheet = await loadSheet(id, exercise);
  if (!sheet) redirect(`/classe/${id}`);
  return <StudentExercise key={exercise} sheet={sheet} readCorrige={readCorrigeAction} />;
}
