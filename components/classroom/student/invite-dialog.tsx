import { type ReactNode, useState } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { EmptyState } from "@/components/ui/layout";
import { Loaded } from "@/components/workspace/loaded";
import { useLoaded } from "@/components/workspace/use-loaded";
import { PAGE_SIZE, search } from "@/domain/paging";
import type { Classmate } from "@/domain/pairs/views";
import { labelOf } from "../names";
import { RequestButton } from "../request-button";
import { useRequest } from "../use-request";

function Classmates({
  found,
  onInvited,
}: {
  found: Classmate[];
  onInvited: () => void;
}): ReactNode {
  const { sessionId } = useStudentStatus();
  if (found.length === 0) {
    return (
      <EmptyState title="Personne à inviter">
        Seuls les étudiants inscrits et encore sans binôme figurent ici. Votre enseignant peut vous
        joindre à un binôme déjà formé.
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Étudiants sans binôme" className="max-h-80 divide-y overflow-y-auto pr-1">
      {found.slice(0, PAGE_SIZE).map((classmate) => (
        <li key={classmate.id} className="flex items-center justify-between gap-3 py-1.5">
          {labelOf(classmate)}
          <RequestButton
            request="pair:invite"
            input={{ sessionId, inviteeId: classmate.id }}
            onDone={onInvited}
            aria-label={`Inviter ${labelOf(classmate)}`}
          >
            Inviter
          </RequestButton>
        </li>
      ))}
      {found.length > PAGE_SIZE && (
        <li className="py-2 text-muted">Tapez un nom pour voir les autres.</li>
      )}
    </ul>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { sessionId } = useStudentStatus();
  const list = useRequest("pair:classmates");
  const classmates = useLoaded(sessionId, () => list({ sessionId }));
  const [typed, setTyped] = useState("");
  return (
    <Dialog title="Inviter quelqu’un" onClose={onClose}>
      <TextField
        label="Nom"
        type="search"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="mb-3"
      />
      <Loaded result={classmates}>
        {(all) => <Classmates found={search(all, typed, labelOf)} onInvited={onClose} />}
      </Loaded>
    </Dialog>
  );
}
