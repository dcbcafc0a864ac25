"use client";

import { type ReactNode, useEffect, useMemo } from "react";
import { Awareness } from "y-protocols/awareness";
import { useStudentStatus } from "@/components/live/student-status";
import { EmptyState, Page } from "@/components/ui/layout";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Lesson } from "@/domain/content/module";
import { documentFrom } from "@/domain/drafts/document";
import { LESSON_ID, lessonAnswer } from "@/domain/drafts/starter";
import type { CellDraft } from "./lesson-cell";
import { type LessonProps, LessonScreen } from "./lesson-screen";

function throwAwayDraft(lesson: Lesson): CellDraft {
  const doc = documentFrom(lessonAnswer(lesson));
  return { id: LESSON_ID, doc, awareness: new Awareness(doc) };
}

export function PreviewLesson(props: LessonProps): ReactNode {
  const { phase } = useStudentStatus();
  const hydrated = useHydrated();
  const draft = useMemo(
    () => (hydrated ? throwAwayDraft(props.lesson) : null),
    [hydrated, props.lesson],
  );
  useEffect(() => () => draft?.doc.destroy(), [draft]);

  if (phase === "waiting") {
    return (
      <Page width="text">
        <EmptyState title="Avant le démarrage, les étudiants n’ont pas accès à la leçon" />
      </Page>
    );
  }
  return <LessonScreen {...props} draft={draft} saveState="preview" problem={null} />;
}
