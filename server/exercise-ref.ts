export interface ExerciseRef {
  sessionId: string;
  exerciseId: string;
}
