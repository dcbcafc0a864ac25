"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Awareness } from "y-protocols/awareness";
import { useStudentStatus } from "@/components/live/student-status";
import { EmptyState, Page } from "@/components/ui/layout";
import { documentFrom } from "@/domain/drafts/document";
import { LESSON_ID, lessonAnswer } from "@/domain/drafts/starter";
import type { CellDraft } from "./lesson-cell";
import { type LessonProps, LessonScreen } from "./lesson-screen";

export function PreviewLesson(props: LessonProps): ReactNode {
  const { phase } = useStudentStatus();
  const [draft, setDraft] = useState<CellDraft | null>(null);
  useEffect(() => {
    const doc = documentFrom(lessonAnswer(props.lesson));
    setDraft({ id: LESSON_ID, doc, awareness: new Awareness(doc) });
    return () => doc.destroy();
  }, [props.lesson]);

  if (phase === "waiting") {
    return (
      <Page width="text">
        <EmptyState title="Avant le démarrage, les étudiants n’ont pas accès à la leçon" />
      </Page>
    );
  }
  return <LessonScreen {...props} draft={draft} saveState="preview" problem={null} />;
}
