import type { ReactNode } from "react";
import { counted } from "@/domain/plural";
import type { SessionOverview } from "@/domain/session-views";
import { formatDateTime } from "@/domain/time";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { AddMinutes } from "./add-minutes";
import { ClassClock } from "./class-clock";
import type { SessionActions } from "./session-actions";

interface StepProps {
  session: SessionOverview;
  actions: SessionActions;
  copiesToGrade: number;
}

const PRIMARY = { variant: "primary", size: "lg" } as const;

function Step({ lead, children }: { lead: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-4">
      <div className="max-w-2xl text-sm">{lead}</div>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}

function Waiting({ session, actions }: StepProps): ReactNode {
  const { opensAt, timeZone } = session.clock;
  const lead = opensAt
    ? `La séance s’ouvrira d’elle-même le ${formatDateTime(opensAt, timeZone)}. D’ici là, les étudiants ne voient que le rappel de cours.`
    : `Les étudiants s’installent et lisent le rappel de cours. Au démarrage, ils découvrent les énoncés et disposent de ${counted(session.durationMinutes, "minute")}.`;
  return (
    <Step lead={lead}>
      <ActionButton {...PRIMARY} action={actions.open} input={{ sessionId: session.id }}>
        Démarrer
      </ActionButton>
    </Step>
  );
}

function Running({ session, actions }: StepProps): ReactNode {
  const input = { sessionId: session.id };
  const paused = session.phase === "paused";
  const confirm = {
    title: "Clore la séance maintenant ?",
    text: "Le travail enregistré est rendu pour chacun. Les étudiants qui ont du temps supplémentaire le gardent.",
    submit: "Clore maintenant",
  };
  return (
    <Step lead={<ClassClock clock={session.clock} className="text-4xl" />}>
      <ActionButton {...PRIMARY} action={actions.close} input={input} confirm={confirm}>
        Clore la séance
      </ActionButton>
      <ActionButton action={actions.pause} input={{ ...input, paused: !paused }}>
        {paused ? "Reprendre" : "Mettre en pause"}
      </ActionButton>
      <AddMinutes sessionId={session.id} action={actions.addMinutes} label="Ajouter du temps" />
    </Step>
  );
}

function Closed({ session, actions }: StepProps): ReactNode {
  const working = session.heldBack.time_running ?? 0;
  const confirm = {
    title: "La restitution a-t-elle eu lieu ?",
    text: "Vous pourrez alors déverrouiller les corrigés. La classe ne pourra plus recevoir de temps.",
    submit: "Oui, elle a eu lieu",
  };
  const lead = (
    <>
      Le temps est écoulé. Place à la restitution : les corrigés restent verrouillés tant qu’elle
      n’est pas tenue.
      {working > 0 && (
        <strong className="block font-medium text-warn">
          {counted(working, "étudiant a", "étudiants ont")} encore du temps.
        </strong>
      )}
    </>
  );
  return (
    <Step lead={lead}>
      <ActionButton
        {...PRIMARY}
        action={actions.holdRestitution}
        input={{ sessionId: session.id }}
        confirm={confirm}
      >
        Marquer la restitution comme tenue
      </ActionButton>
      <ButtonLink href={`/seances/${session.id}/restitution`}>Projeter la restitution</ButtonLink>
      <AddMinutes
        sessionId={session.id}
        action={actions.addMinutes}
        label="Rouvrir quelques minutes"
      />
    </Step>
  );
}

function leftToGrade(copies: number): string {
  return copies > 0
    ? `Il reste ${counted(copies, "copie")} à corriger.`
    : "Toutes les copies sont corrigées.";
}

function GradeLink({ sessionId }: { sessionId: string }): ReactNode {
  return (
    <ButtonLink {...PRIMARY} href={`/seances/${sessionId}/correction`}>
      Corriger les copies
    </ButtonLink>
  );
}

function Debriefed({ session, actions, copiesToGrade }: StepProps): ReactNode {
  const input = { sessionId: session.id };
  if (session.exercises.some(({ unlocked }) => !unlocked)) {
    return (
      <Step lead="La restitution est tenue. Vous pouvez déverrouiller les corrigés sans attendre d’avoir corrigé.">
        <ActionButton {...PRIMARY} action={actions.unlock} input={{ ...input, unlocked: true }}>
          Déverrouiller tous les corrigés
        </ActionButton>
      </Step>
    );
  }
  const left = leftToGrade(copiesToGrade);
  const confirm = {
    title: "Publier les notes ?",
    text: `${left} Chaque étudiant qui a accès aux corrigés verra sa copie notée.`,
    submit: "Publier",
  };
  return (
    <Step lead={`Les corrigés sont déverrouillés. ${left}`}>
      {copiesToGrade > 0 && <GradeLink sessionId={session.id} />}
      <ActionButton
        {...(copiesToGrade === 0 && PRIMARY)}
        action={actions.publish}
        input={{ ...input, published: true }}
        confirm={confirm}
      >
        Publier les notes
      </ActionButton>
    </Step>
  );
}

function Published({ session, actions, copiesToGrade }: StepProps): ReactNode {
  const lead = session.exercises.every(({ unlocked }) => unlocked)
    ? "Les notes sont publiées. Toute correction que vous apportez est aussitôt visible."
    : "Les notes sont publiées, mais masquées tant qu’un corrigé est verrouillé.";
  return (
    <Step lead={`${lead} ${leftToGrade(copiesToGrade)}`}>
      {copiesToGrade > 0 && <GradeLink sessionId={session.id} />}
      <ButtonLink {...(copiesToGrade === 0 && PRIMARY)} href={`/seances/${session.id}/exports`}>
        Exporter les notes
      </ButtonLink>
      <ActionButton action={actions.publish} input={{ sessionId: session.id, published: false }}>
        Retirer la publication
      </ActionButton>
    </Step>
  );
}

const STEPS = {
  waiting: Waiting,
  open: Running,
  paused: Running,
  closed: Closed,
  debriefed: Debriefed,
  published: Published,
};

/** The one thing to do next, and the few others that the phase allows. */
export function NextStep(props: StepProps): ReactNode {
  const Current = STEPS[props.session.phase];
  return <Current {...props} />;
}
