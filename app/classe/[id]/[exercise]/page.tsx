import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "@/app/load";
import { StudentExercise } from "@/components/workspace/student-exercise";
import { readExerciseSheet } from "@/server/workspace/read-exercise-sheet";
import { readCorrigeAction } from "./actions";

export const metadata: Metadata = { title: "Exercice" };

export default async function ExercisePage({
  params,
}: {
  params: Promise<{ id: string; exercise: string }>;
}): Promise<ReactNode> {
  const { id, exercise } = await params;
  const sheet = await load((actor) => readExerciseSheet(actor, id, exercise));
  if (!sheet) redirect(`/classe/${id}`);
  return <StudentExercise key={exercise} sheet={sheet} readCorrige={readCorrigeAction} />;
}
