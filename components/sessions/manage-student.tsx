import type { ReactNode } from "react";
import { fullName } from "@/domain/accounts";
import type { Action } from "@/domain/action-result";
import type { IssuedLink } from "@/domain/issued-link";
import type { SessionLine, StudentLine } from "@/domain/session-views";
import { LinkForm } from "../accounts/issued-links";
import { NameFields } from "../accounts/person-fields";
import { ActionButton } from "../ui/action-button";
import { ActionForm } from "../ui/action-form";
import { DialogSection } from "../ui/dialog-section";
import { TextField } from "../ui/fields";

export interface StudentActions extends Record<
  "rename" | "remove" | "giveTime" | "withdrawTime" | "excuse",
  Action
> {
  reset: Action<IssuedLink[]>;
}

interface Props {
  session: SessionLine;
  student: StudentLine;
  actions: StudentActions;
}

function GiveTime({ session, student, actions }: Props): ReactNode {
  if (!student.canGetTime)
    return (
      <p className="text-muted">
        Cet étudiant a pu voir le corrigé : son temps ne peut plus être prolongé.
      </p>
    );
  const input = { sessionId: session.id, userId: student.id };
  const over = student.phase === "closed";
  const third = Math.ceil(session.durationMinutes / 3);
  return (
    <>
      <ActionForm
        action={actions.giveTime}
        input={input}
        submit="Accorder ce temps"
        variant="secondary"
        className="gap-2!"
      >
        <TextField
          label={over ? "Minutes à partir de maintenant" : "Minutes en plus"}
          hint={
            over
              ? "Ses exercices se rouvrent aussitôt."
              : `Un tiers-temps fait ${third}\u00a0minutes. Un binôme suit l’échéance la plus tardive des deux.`
          }
          name="minutes"
          type="number"
          min={1}
          defaultValue={
            over && !student.present ? session.durationMinutes + student.extraMinutes : third
          }
          required
        />
      </ActionForm>
      {!over && (student.extraMinutes > 0 || student.ownDeadline) && (
        <ActionForm
          action={actions.withdrawTime}
          input={input}
          submit="Retirer son temps supplémentaire"
          variant="secondary"
        />
      )}
    </>
  );
}

export function ManageStudent(props: Props): ReactNode {
  const { session, student, actions } = props;
  const input = { sessionId: session.id, userId: student.id };
  const debriefed = session.phase === "debriefed" || session.phase === "published";
  const removal = {
    title: `Retirer ${fullName(student)} ?`,
    text: "Son travail dans cette séance sera effacé, sauf s’il est partagé avec un binôme.",
    submit: "Retirer et effacer",
  };
  return (
    <>
      <p className="text-muted">{student.email}</p>
      <DialogSection
        title={student.phase === "closed" && !student.present ? "Rattrapage" : "Temps"}
      >
        <GiveTime {...props} />
      </DialogSection>
      {debriefed && student.barrier === "absent" && (
        <DialogSection title="Absence">
          <ActionForm
            action={actions.excuse}
            input={input}
            submit="Lui ouvrir les corrigés"
            variant="secondary"
            className="gap-2!"
          >
            <p className="text-muted">
              Une fois les corrigés ouverts, aucun rattrapage ne sera plus possible.
            </p>
          </ActionForm>
        </DialogSection>
      )}
      <DialogSection title="Mot de passe">
        <LinkForm action={actions.reset} input={input} submit="Créer un lien d’accès">
          <p className="text-muted">Pour activer le compte, ou remplacer un mot de passe oublié.</p>
        </LinkForm>
      </DialogSection>
      <DialogSection title="Inscription">
        {student.joinedByCode && (
          <ActionForm
            action={actions.rename}
            input={input}
            submit="Renommer"
            variant="secondary"
            className="gap-2!"
          >
            <NameFields name={student} />
          </ActionForm>
        )}
        <div>
          <ActionButton variant="danger" action={actions.remove} input={input} confirm={removal}>
            Retirer de la séance
          </ActionButton>
        </div>
      </DialogSection>
    </>
  );
}
