import type { ExerciseActions } from "@/components/workspace/exercise-actions";
import { readCorrigeAction, readSubmissionAction } from "./actions";

export interface ExerciseParams {
  params: Promise<{ id: string; exercise: string }>;
}

export const exerciseActions: ExerciseActions = {
  readCorrige: readCorrigeAction,
  readSubmission: readSubmissionAction,
};
