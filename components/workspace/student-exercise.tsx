"use client";

import type { ReactNode } from "react";
import { useDraft } from "@/components/drafts/use-draft";
import { useSubmissions } from "@/components/drafts/use-submissions";
import { useStudentStatus } from "@/components/live/student-status";
import type { ActionResult } from "@/domain/action-result";
import { photoPath } from "@/domain/answers/photo";
import { Refusal } from "@/domain/refusal";
import { ExerciseScreen } from "./exercise-screen";
import type { StatementPaneProps } from "./statement-pane";

async function sendPhoto(sessionId: string, body: Blob): Promise<string> {
  const response = await fetch(`/api/classe/${sessionId}/photos`, { method: "POST", body });
  const result: ActionResult<{ id: string }> = await response.json();
  if (!result.ok) throw new Refusal("invalid", result.message);
  return result.data.id;
}

export function StudentExercise({ sheet, readCorrige }: StatementPaneProps): ReactNode {
  const { sessionId } = useStudentStatus();
  const { id } = sheet.exercise;
  return (
    <ExerciseScreen
      sheet={sheet}
      readCorrige={readCorrige}
      {...useDraft(id)}
      copies={useSubmissions()?.filter((copy) => copy.exerciseId === id) ?? []}
      photos={{ upload: (photo) => sendPhoto(sessionId, photo), urlOf: photoPath }}
    />
  );
}
