"use client";

import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { RequestButton } from "../request-button";
import { useClassroom } from "./classroom-provider";

export function HandButton(): ReactNode {
  const { sessionId, phase } = useStudentStatus();
  const classroom = useClassroom();
  if (!classroom || phase === "closed") return null;
  const raised = classroom.handRaised;
  return (
    <RequestButton
      request="class:hand"
      input={{ sessionId, raised: !raised }}
      variant={raised ? "primary" : "quiet"}
      title={raised ? "Vous êtes dans la file d’attente de l’enseignant" : undefined}
    >
      <Hand /> {raised ? "Baisser la main" : "Lever la main"}
    </RequestButton>
  );
}
