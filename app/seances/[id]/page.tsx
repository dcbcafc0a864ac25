import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { KeepFresh } from "@/components/sessions/keep-fresh";
import { CorrigeList } from "@/components/sessions/corrige-list";
import { JoinCard } from "@/components/sessions/join-card";
import { NextStep } from "@/components/sessions/next-step";
import { PhaseSteps } from "@/components/sessions/phase-steps";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import type { SessionOverview } from "@/domain/session-views";
import { formatDateTime } from "@/domain/time";
import { readGradingProgress } from "@/server/grades/read-grading-progress";
import { readOverview } from "@/server/sessions/read-overview";
import { archiveSessionAction } from "../actions";
import * as server from "./actions";

export const metadata = { title: "Déroulé de la séance" };

const ACTIONS = {
  open: server.openSessionAction,
  pause: server.pauseSessionAction,
  addMinutes: server.addMinutesAction,
  close: server.closeSessionAction,
  holdRestitution: server.holdRestitutionAction,
  unlock: server.unlockCorrigesAction,
  publish: server.publishGradesAction,
};

function summary(session: SessionOverview): string {
  const { moduleTitle, startsAt, timeZone, restitutionAt } = session;
  return [
    moduleTitle,
    `${formatDateTime(startsAt, timeZone)} (${timeZone})`,
    session.inPairs ? "en binômes" : "individuel",
    restitutionAt && `restitution prévue le ${formatDateTime(restitutionAt, timeZone)}`,
    session.instructors.join(", "),
  ]
    .filter(Boolean)
    .join(" · ");
}

export default async function SessionPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const { session, admin, copiesToGrade } = await load(async (actor) => {
    const overview = await readOverview(actor, id);
    const grading =
      overview.phase === "debriefed" || overview.phase === "published"
        ? await readGradingProgress(actor, id)
        : undefined;
    return { session: overview, admin: actor.role === "admin", copiesToGrade: grading?.left ?? 0 };
  });
  return (
    <Page>
      <KeepFresh sessionId={id} />
      <PageHeader title={session.title} lead={summary(session)} />
      <Card>
        <PhaseSteps session={session} />
        {session.archived ? (
          <p className="text-sm">Cette séance est archivée : son déroulé ne peut plus changer.</p>
        ) : (
          <NextStep session={session} actions={ACTIONS} copiesToGrade={copiesToGrade} />
        )}
      </Card>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <CorrigeList session={session} unlock={ACTIONS.unlock} />
        <JoinCard session={session} />
      </div>
      {admin && (
        <div className="flex flex-wrap gap-2">
          {!session.archived && <ButtonLink href={`/seances/${id}/modifier`}>Modifier</ButtonLink>}
          <ButtonLink href={`/seances/nouvelle?copie=${id}`}>Dupliquer</ButtonLink>
          <ButtonLink href={`/admin/journal?seance=${id}`}>Journal</ButtonLink>
          <ActionButton
            action={archiveSessionAction}
            input={{ sessionId: id, archived: !session.archived }}
          >
            {session.archived ? "Sortir des archives" : "Archiver"}
          </ActionButton>
        </div>
      )}
    </Page>
  );
}
