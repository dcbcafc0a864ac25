import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import type { SubmissionFacts } from "./counted-submission";
import type { Marks } from "./marks";
import type { Hundredths, Rubric } from "./rubric";
import type { CheckedCopy } from "./score-copy";
import type { Adjustment, Mark } from "./student-marks";
import type { SecondLookView } from "./views";

export interface ExerciseProgress {
  id: string;
  title: string;
  copies: number;
  /** Copies with no mark yet, the resubmitted ones included. */
  left: number;
  resubmitted: number;
  /** Late versions that wait for a decision. */
  late: number;
  /** Its copies can be grouped by their choices. */
  grouped: boolean;
  parts: { id: string; title: string; max: Hundredths; left: number }[];
}

export interface GradingProgress {
  exercises: ExerciseProgress[];
  /** One for each team and exercise with no mark yet. */
  left: number;
  /** Requests for a second look that wait for an answer. */
  secondLooks: number;
}

/** Where a copy stands after a save, with what others have changed meanwhile. */
export interface SavedGrade {
  marks: Marks;
  rubric: Rubric;
  counted: CheckedCopy;
  /** Nothing was saved: this grader changed the same thing first. */
  conflictWith?: string;
}

export interface CopyVersion extends CheckedCopy {
  kind: SubmissionFacts["kind"];
  createdAt: number;
  /** Late, and not accepted yet. */
  waiting: boolean;
  /** Late, and written once its team could read a corrigé. */
  afterCorrige: boolean;
  answer: Answer;
}

export interface CopyMember {
  userId: string;
  name: string;
  adjustment: Adjustment | null;
}

export interface DeskCopy {
  teamId: string;
  members: CopyMember[];
  marks: Marks;
  counted: CheckedCopy | null;
  /** The submission that was on screen when the marks were last saved. */
  gradedId: string | null;
  /** The counted one first. */
  versions: CopyVersion[];
}

export interface QueueEntry {
  teamId: string;
  /** The ids of the rubric's parts that have no mark yet. */
  left: string[];
  flag: "resubmitted" | "late" | null;
}

export interface Desk {
  sessionId: string;
  timeZone: string;
  graderId: string;
  published: boolean;
  exercise: PublicExercise;
  rubric: Rubric;
  /** In an order that owes nothing to names. */
  queue: QueueEntry[];
  /** The copy to start with. */
  first: DeskCopy | null;
  earlierNotes: string[];
}

export interface ChoiceGroup {
  id: string;
  label: string;
  copies: number;
  /** Those on which a grader has finished this part. */
  validated: number;
  /** The part's items, with how many of the copies have each ticked. */
  items: { id: string; label: string; points: Hundredths; proposed: boolean; ticked: number }[];
}

export interface GroupedQuestion {
  key: string;
  partTitle: string;
  question: string;
  /** Largest first. */
  groups: ChoiceGroup[];
}

export interface MovedMark {
  userId: string;
  name: string;
  before: Mark;
  after: Mark;
}

export interface RubricPreview {
  /** The largest moves first, and not all of them in a large class. */
  moves: MovedMark[];
  moved: number;
  unchanged: number;
}

export interface SecondLookRequest extends SecondLookView {
  userId: string;
  name: string;
  teamId: string;
  exerciseId: string;
  exerciseTitle: string;
  createdAt: number;
}

export interface GroupOutcome {
  changed: number;
  /** Left as they were, because a grader had validated them or typed their points. */
  spared: number;
}
