import type { ReactNode } from "react";
import type { Action } from "@/domain/action-result";
import { counted } from "@/domain/plural";
import type { SessionOverview } from "@/domain/session-views";
import { ActionButton } from "../ui/action-button";
import { TextLink } from "../ui/button";
import { Card } from "../ui/layout";
import { Badge, Notice } from "../ui/notice";

function HeldBack({ session }: { session: SessionOverview }): ReactNode {
  const { time_running: working, sits_elsewhere: elsewhere, absent } = session.heldBack;
  const reasons = [
    working &&
      counted(
        working,
        "étudiant dont le temps court encore",
        "étudiants dont le temps court encore",
      ),
    elsewhere &&
      counted(
        elsewhere,
        "inscrit à une autre séance du module",
        "inscrits à une autre séance du module",
      ),
    absent && counted(absent, "absent"),
  ].filter(Boolean);
  if (reasons.length === 0) return null;
  return (
    <Notice tone="warn" className="mt-3">
      Ni corrigé ni note pour l’instant : {reasons.join(", ")}.{" "}
      <TextLink href={`/seances/${session.id}/etudiants`}>Voir qui</TextLink>
    </Notice>
  );
}

export function CorrigeList({
  session,
  unlock,
}: {
  session: SessionOverview;
  unlock: Action;
}): ReactNode {
  const debriefed = session.phase === "debriefed" || session.phase === "published";
  const lockAll = session.exercises.some(({ unlocked }) => unlocked) && (
    <ActionButton
      size="sm"
      variant="quiet"
      action={unlock}
      input={{ sessionId: session.id, unlocked: false }}
    >
      Tout verrouiller
    </ActionButton>
  );
  return (
    <Card title="Exercices et corrigés" actions={lockAll}>
      <ol className="divide-y text-sm">
        {session.exercises.map(({ id, title, handedIn, unlocked }, index) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5">
            <div className="min-w-48 flex-1">
              <p className="font-medium">
                {index + 1}. {title}
              </p>
              <p className="text-muted">
                {counted(handedIn, "copie rendue", "copies rendues")} sur {session.teams}
              </p>
            </div>
            <Badge tone={unlocked ? "ok" : "neutral"}>
              {unlocked ? "Corrigé déverrouillé" : "Corrigé verrouillé"}
            </Badge>
            {debriefed && (
              <ActionButton
                size="sm"
                action={unlock}
                input={{ sessionId: session.id, exerciseId: id, unlocked: !unlocked }}
              >
                {unlocked ? "Verrouiller" : "Déverrouiller"}
              </ActionButton>
            )}
          </li>
        ))}
      </ol>
      {debriefed ? (
        <HeldBack session={session} />
      ) : (
        <p className="mt-2 text-sm text-muted">
          Les corrigés ne se déverrouillent qu’une fois la restitution tenue.
        </p>
      )}
    </Card>
  );
}
