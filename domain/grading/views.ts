import type { Answer } from "@/domain/answers/answer";
import type { PublicExercise } from "@/domain/content/module";
import type { Paged } from "@/domain/paging";
import type { Marks, Note } from "./marks";
import type { Rubric } from "./rubric";
import type { CopyScore } from "./score-copy";
import type { Distribution, RateGroup } from "./statistics";
import type { Adjustment, Mark, StudentMarks } from "./student-marks";

export interface Student {
  userId: string;
  email: string;
  firstName: string;
  lastName: string;
  studentNumber: string | null;
  group: string | null;
}

export interface StudentRow extends Student, StudentMarks {
  teamId: string;
  /** The graders' comment on each graded exercise, in the same order as the marks. */
  comments: string[];
}

export interface SessionMarks {
  title: string;
  exercises: { id: string; title: string; weight: number }[];
  /** By last name. */
  students: StudentRow[];
}

export interface Gradebook {
  published: boolean;
  /** Some students may still be working, so an absence or a blank is not final. */
  running: boolean;
  exercises: (SessionMarks["exercises"][number] & {
    distribution: Distribution | null;
    rates: RateGroup[];
  })[];
  distribution: Distribution | null;
  enrolled: number;
  absent: number;
  waiting: number;
  secondLooks: number;
  students: Paged<StudentRow>;
}

/** The marks as their student reads them: no grader's identity. */
export interface Marking {
  rubric: Rubric;
  marks: Omit<Marks, "notes"> & { notes: Omit<Note, "authorId">[] };
  score: CopyScore;
  adjustment?: Adjustment;
}

export interface SecondLookView {
  message: string;
  reply: string | null;
}

export interface MarkedExercise {
  exercise: PublicExercise;
  weight: number;
  mark: Mark;
  /** Null when nothing was handed in. */
  answer: Answer | null;
  submissionId?: string;
  /** Null until the copy is fully graded. */
  marking: Marking | null;
  /** Markdown. */
  corrige: string;
  solution?: string;
  secondLook: SecondLookView | null;
}

export interface MarkedCopy {
  title: string;
  student: Student;
  exercises: MarkedExercise[];
  module: Mark;
}
