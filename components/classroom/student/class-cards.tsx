"use client";

import { type ReactNode, useState } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/layout";
import { PAIR_DEADLINE_RULE } from "@/domain/pairs/rules";
import type { Pairing } from "@/domain/pairs/views";
import { labelOf, namesOf } from "../names";
import { RequestButton } from "../request-button";
import { useClassroom } from "./classroom-provider";
import { InviteDialog } from "./invite-dialog";

function PairCard({ pairing: { partners, invited } }: { pairing: Pairing }): ReactNode {
  const { sessionId, phase } = useStudentStatus();
  const [inviting, setInviting] = useState(false);
  const paired = partners.length > 0;
  if (!paired && phase === "closed") return null;
  return (
    <Card title={partners.length > 1 ? "Votre trinôme" : "Votre binôme"} className="print:hidden">
      <div className="flex flex-wrap items-center justify-between gap-3 text-sm">
        <p className="min-w-0 flex-1 basis-64">
          {paired &&
            `Vous travaillez avec ${namesOf(partners)}\u00a0: vous écrivez dans le même brouillon, chacun peut rendre pour tous, et la copie est commune.`}
          {invited && `Vous avez invité ${labelOf(invited)}, qui n’a pas encore répondu.`}
          {!paired &&
            !invited &&
            "Vous n’avez pas de binôme. Invitez quelqu’un, ou travaillez de votre côté."}
        </p>
        {paired && phase === "waiting" && (
          <RequestButton request="pair:leave" input={{ sessionId }} size="md">
            Quitter le binôme
          </RequestButton>
        )}
        {invited && (
          <RequestButton request="pair:invite" input={{ sessionId, inviteeId: null }} size="md">
            Annuler l’invitation
          </RequestButton>
        )}
        {!paired && !invited && (
          <Button
            variant={phase === "waiting" ? "primary" : "secondary"}
            onClick={() => setInviting(true)}
          >
            Inviter quelqu’un
          </Button>
        )}
      </div>
      {phase !== "closed" && (
        <p className="mt-2 text-[0.8125rem] text-muted">{PAIR_DEADLINE_RULE}</p>
      )}
      {inviting && !paired && <InviteDialog onClose={() => setInviting(false)} />}
    </Card>
  );
}

/** The class's part of the student's home: their pair, and the announcements so far. */
export function ClassCards(): ReactNode {
  const { pairing, announcements = [] } = useClassroom() ?? {};
  return (
    <>
      {pairing && <PairCard pairing={pairing} />}
      {announcements.length > 0 && (
        <Card title="Annonces">
          <ul className="grid gap-2 text-sm">
            {announcements.map(({ id, time, text }) => (
              <li key={id} className="flex gap-3">
                <span className="shrink-0 text-muted tabular-nums">{time}</span>
                <span className="wrap-anywhere whitespace-pre-wrap">{text}</span>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
