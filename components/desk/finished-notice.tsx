import type { ReactNode } from "react";
import { Button, TextLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { QueueEntry } from "@/domain/grading/desk-views";
import { correctionPath } from "@/domain/grading/paths";
import { isLeft } from "@/domain/grading/queue";

interface FinishedNoticeProps {
  sessionId: string;
  queue: QueueEntry[];
  partId?: string;
  onNextPart: () => void;
}

export function FinishedNotice({
  sessionId,
  queue,
  partId,
  onNextPart,
}: FinishedNoticeProps): ReactNode {
  if (queue.some((entry) => isLeft(entry, partId))) return null;
  return (
    <Notice tone="ok" className="m-2 mb-0 flex flex-wrap items-center justify-between gap-2">
      {partId
        ? "Cette partie est corrigée sur toutes les copies."
        : "Toutes les copies sont corrigées."}
      {queue.some((entry) => isLeft(entry)) ? (
        <Button size="sm" onClick={onNextPart}>
          Partie suivante
        </Button>
      ) : (
        <TextLink href={correctionPath(sessionId)}>Retour aux exercices</TextLink>
      )}
    </Notice>
  );
}
