import type { ExerciseRef } from "@/server/exercise-ref";

export interface ExerciseParams {
  params: Promise<{ id: string; exercise: string }>;
}

export async function exerciseRef({ params }: ExerciseParams): Promise<ExerciseRef> {
  const { id, exercise } = await params;
  return { sessionId: id, exerciseId: exercise };
}
