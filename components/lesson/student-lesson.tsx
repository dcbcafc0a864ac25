"use client";

import type { ReactNode } from "react";
import { useDraft } from "@/components/drafts/use-draft";
import { LESSON_ID } from "@/domain/drafts/starter";
import { type LessonProps, LessonScreen } from "./lesson-screen";

export function StudentLesson(props: LessonProps): ReactNode {
  const { draft, saveState, problem } = useDraft(LESSON_ID);
  return <LessonScreen {...props} draft={draft} saveState={saveState} problem={problem} />;
}
