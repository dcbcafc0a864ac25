import type { Action } from "@/domain/action-result";
import type { Answer } from "@/domain/answers/answer";
import type { CorrigeView } from "@/domain/class-view";

/** The server actions that an exercise's screen calls. */
export interface ExerciseActions {
  readCorrige: Action<CorrigeView>;
  readSubmission: Action<Answer>;
}
