import type { Rubric } from "@/domain/grading/rubric";
import type { FormPart } from "./fields";

// The two halves are separate types, so that a private part cannot ride along with a public one.

export interface CodeSetup {
  starter: string;
  /** Declarations of each module that an answer may import, by module name. */
  typings: Record<string, string>;
  /** Where « Exécuter » runs the visible checks. */
  runsIn: "browser" | "server";
}

export interface PublicExercise {
  id: string;
  title: string;
  minutes?: number;
  /** Markdown. */
  statement: string;
  parts: FormPart[];
  code?: CodeSetup;
}

export interface LessonStep {
  id: string;
  title: string;
  /** Markdown. */
  text: string;
  code: string;
}

export interface Lesson {
  typings: CodeSetup["typings"];
  steps: LessonStep[];
}

export interface PublicModule {
  id: string;
  title: string;
  minutes: number;
  /** Markdown. */
  credit?: string;
  /** Markdown: the reminder, readable before the session opens. */
  intro: string;
  lesson?: Lesson;
  exercises: PublicExercise[];
}

export interface PrivateExercise {
  /** Markdown; each `##` section is one step of the restitution. */
  corrige: string;
  rubric: Rubric;
  solution?: string;
}

export interface PrivateModule {
  exercises: Record<string, PrivateExercise>;
}

export interface ModuleContent {
  public: PublicModule;
  private: PrivateModule;
}
