"use client";

import { type ReactNode, useEffect, useMemo } from "react";
import { Awareness } from "y-protocols/awareness";
import { downloadAnswer } from "@/components/drafts/download-answer";
import type { Draft } from "@/components/drafts/use-draft";
import type { PhotoStore } from "@/components/form/form-context";
import { useStudentStatus } from "@/components/live/student-status";
import { EmptyState, Page } from "@/components/ui/layout";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { ExerciseSheet } from "@/domain/class-view";
import { answerOf, documentFrom } from "@/domain/drafts/document";
import { starterAnswer } from "@/domain/drafts/starter";
import { ExerciseScreen } from "./exercise-screen";
import type { StatementPaneProps } from "./statement-pane";

const NOT_IN_PREVIEW = {
  ok: false,
  code: "conflict",
  message: "Dans l’aperçu, rien n’est envoyé.",
} as const;

const PHOTOS_IN_MEMORY: PhotoStore = {
  upload: async (photo) => URL.createObjectURL(photo),
  urlOf: (url) => url,
};

function throwAwayDraft(exercise: ExerciseSheet["exercise"]): Draft {
  const doc = documentFrom(starterAnswer(exercise));
  return {
    id: exercise.id,
    doc,
    awareness: new Awareness(doc),
    submit: async () => NOT_IN_PREVIEW,
    history: async () => ({ ok: true, data: [] }),
    version: async () => NOT_IN_PREVIEW,
    download: () => downloadAnswer(answerOf(doc), exercise),
  };
}

export function PreviewExercise({ sheet, readCorrige }: StatementPaneProps): ReactNode {
  const { phase } = useStudentStatus();
  const hydrated = useHydrated();
  const { exercise } = sheet;
  const draft = useMemo(() => (hydrated ? throwAwayDraft(exercise) : null), [hydrated, exercise]);
  useEffect(() => () => draft?.doc.destroy(), [draft]);

  if (phase === "waiting") {
    return (
      <Page width="text">
        <EmptyState title="Avant le démarrage, les étudiants n’ont pas accès aux énoncés">
          Ils ne voient que la page d’accueil.
        </EmptyState>
      </Page>
    );
  }
  return (
    <ExerciseScreen
      sheet={sheet}
      readCorrige={readCorrige}
      draft={draft}
      saveState="preview"
      problem={null}
      frozen={phase === "closed"}
      copies={[]}
      photos={PHOTOS_IN_MEMORY}
    />
  );
}
