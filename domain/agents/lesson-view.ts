import type { Lesson, LessonStep } from "../content/module";

export interface LessonView {
  sessionId: string;
  title: string;
  creditHtml?: string;
  typings: Lesson["typings"];
  steps: (LessonStep & { html: string })[];
  /** Set when the admin has plugged one in. */
  realModel?: { name: string; callsLeft: number };
}
