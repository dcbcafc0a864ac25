import { Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import { AddMinutes } from "@/components/sessions/add-minutes";
import type { SessionActions } from "@/components/sessions/session-actions";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { DialogButton } from "@/components/ui/dialog";
import { TextAreaField } from "@/components/ui/fields";
import { MAX_ANNOUNCEMENT_LENGTH } from "@/domain/board/student-view";
import { isRunning, type Phase } from "@/domain/phases";
import { useRequest } from "../use-request";

export type BoardActions = Pick<SessionActions, "open" | "pause" | "addMinutes">;

export function BoardControls({
  sessionId,
  phase,
  actions,
}: {
  sessionId: string;
  phase: Phase;
  actions: BoardActions;
}): ReactNode {
  const announce = useRequest("board:announce");
  const paused = phase === "paused";
  return (
    <>
      {phase === "waiting" && (
        <ActionButton variant="primary" action={actions.open} input={{ sessionId }}>
          Démarrer
        </ActionButton>
      )}
      <DialogButton
        title="Annonce à toute la classe"
        label={
          <>
            <Megaphone /> Faire une annonce
          </>
        }
      >
        <ActionForm action={announce} input={{ sessionId }} submit="Envoyer" refresh={false}>
          <TextAreaField
            label="Message"
            hint={`Il s’affiche aussitôt sur tous les écrans. ${MAX_ANNOUNCEMENT_LENGTH}\u00a0caractères au plus.`}
            name="text"
            rows={3}
            required
          />
        </ActionForm>
      </DialogButton>
      {isRunning(phase) && (
        <>
          <AddMinutes sessionId={sessionId} action={actions.addMinutes} label="Ajouter du temps" />
          <ActionButton action={actions.pause} input={{ sessionId, paused: !paused }}>
            {paused ? "Reprendre" : "Mettre en pause"}
          </ActionButton>
        </>
      )}
    </>
  );
}
