import type { ReactNode } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { ButtonLink } from "@/components/ui/button";
import type { ClassHome } from "@/domain/class-view";
import { BARRIER_MESSAGES } from "@/domain/corrige-gate";
import { formatDateTime } from "@/domain/time";
import { Preloader } from "./preloader";

function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <>
      <h2 className="font-semibold">{title}</h2>
      <div className="mt-1 grid justify-items-start gap-2 text-sm text-muted">{children}</div>
    </>
  );
}

/** Where the session stands for this student, and what to do now. */
export function NextStep({
  outline,
  markedCopyHref,
}: {
  outline: ClassHome;
  markedCopyHref?: string;
}): ReactNode {
  const { phase, opensAt, unlocked, barrier, gradesVisible } = useStudentStatus();
  const { timeZone, exercises, restitutionAt } = outline;

  if (phase === "waiting") {
    return (
      <Step title="La séance n’a pas encore commencé">
        <p>
          Début prévu le {formatDateTime(opensAt ?? outline.startsAt, timeZone)}, pour{" "}
          {outline.durationMinutes}&nbsp;minutes. Les énoncés apparaîtront ici, sans recharger la
          page.{outline.introHtml && " D’ici là, lisez le rappel."}
        </p>
        {exercises.some(({ runsIn }) => runsIn) && (
          <Preloader sandbox={exercises.some(({ runsIn }) => runsIn === "browser")} />
        )}
      </Step>
    );
  }
  if (phase !== "closed") {
    return (
      <Step title={phase === "paused" ? "Le chronomètre est en pause" : "La séance est en cours"}>
        <p>
          Tout ce que vous écrivez est enregistré au fil de la frappe. Rendez chaque exercice,
          autant de fois que vous voulez&nbsp;: à la fin du temps, vos dernières modifications
          seront rendues pour vous.
        </p>
      </Step>
    );
  }
  if (gradesVisible) {
    return (
      <Step title="Votre copie est corrigée">
        <p>Retrouvez votre note, les commentaires et le corrigé de chaque exercice.</p>
        {markedCopyHref && (
          <ButtonLink variant="primary" href={markedCopyHref}>
            Voir ma copie corrigée
          </ButtonLink>
        )}
      </Step>
    );
  }
  if (unlocked.length > 0) {
    return (
      <Step
        title={
          unlocked.length === 1 ? "Un corrigé est disponible" : "Les corrigés sont disponibles"
        }
      >
        <p>Votre note apparaîtra ici quand votre enseignant l’aura publiée.</p>
      </Step>
    );
  }
  return (
    <Step title="La séance est terminée">
      <p>
        {barrier === "locked"
          ? "Votre enseignant n’a pas encore déverrouillé les corrigés."
          : barrier && BARRIER_MESSAGES[barrier]}
        {barrier === "restitution_pending" &&
          restitutionAt &&
          ` Elle est prévue le ${formatDateTime(restitutionAt, timeZone)}.`}
      </p>
    </Step>
  );
}
