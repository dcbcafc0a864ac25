"use client";

import { Megaphone, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLiveUser } from "@/components/live/live-provider";
import { useStudentStatus } from "@/components/live/student-status";
import { Button } from "@/components/ui/button";
import type { Announcement } from "@/domain/board/student-view";
import type { Pairing } from "@/domain/pairs/views";
import { RequestButton } from "../request-button";
import { useClassroom } from "./classroom-provider";
import { labelOf, namesOf } from "../names";

function Banner({
  icon,
  text,
  children,
}: {
  icon: ReactNode;
  text: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b bg-accent-soft px-4 py-2 text-sm">
      <span className="text-accent *:size-4">{icon}</span>
      <p className="min-w-0 flex-1 basis-48 wrap-anywhere whitespace-pre-wrap">{text}</p>
      <div className="flex gap-2">{children}</div>
    </div>
  );
}

/** Those not yet dismissed in this browser. */
function Announcements({ all }: { all: Announcement[] }): ReactNode {
  const key = `pupitre:announcement:${useLiveUser().id}:${useStudentStatus().sessionId}`;
  const [lastRead, setLastRead] = useState(() => localStorage.getItem(key));
  const read = all.findIndex(({ id }) => id === lastRead);
  const unread = read < 0 ? all : all.slice(0, read);
  const [newest] = unread;
  if (!newest) return null;
  const text = unread.slice(0, 3).map((announcement) => (
    <span key={announcement.id} className="block">
      <strong className="font-semibold">Annonce de {announcement.time}&nbsp;:</strong>{" "}
      {announcement.text}
    </span>
  ));
  function dismiss(id: string): void {
    setLastRead(id);
    localStorage.setItem(key, id);
  }
  return (
    <Banner icon={<Megaphone />} text={text}>
      <Button size="sm" onClick={() => dismiss(newest.id)}>
        J’ai lu
      </Button>
    </Banner>
  );
}

function Invitations({ pairing }: { pairing: Pairing }): ReactNode {
  const { sessionId, phase } = useStudentStatus();
  if (phase === "closed") return null;
  return pairing.invitedBy.slice(0, 3).map((inviter) => {
    const input = { sessionId, inviterId: inviter.id };
    const merging =
      phase === "waiting" ? "" : " Vos textes seront réunis, et vous aurez la même copie.";
    const text = `${labelOf(inviter)} vous propose de former un binôme.${merging}`;
    return (
      <Banner key={inviter.id} icon={<Users />} text={text}>
        <RequestButton request="pair:answer" input={{ ...input, accept: true }} variant="primary">
          Accepter
        </RequestButton>
        <RequestButton request="pair:answer" input={{ ...input, accept: false }}>
          Refuser
        </RequestButton>
      </Banner>
    );
  });
}

/** The draft on screen has just been replaced: say why. */
function TeamChange({ pairing, kept }: { pairing: Pairing; kept: boolean }): ReactNode {
  const partners = namesOf(pairing.partners);
  const [known, setKnown] = useState({ partners, read: true });
  if (partners !== known.partners) setKnown({ partners, read: false });
  if (known.read) return null;
  const news = partners
    ? `Vous travaillez maintenant avec ${partners}.`
    : "Vous travaillez maintenant sans binôme.";
  const where = kept
    ? " Ce que vous aviez écrit reste dans « Textes précédents », au-dessus de chaque réponse."
    : "";
  return (
    <Banner icon={<Users />} text={news + where}>
      <Button size="sm" onClick={() => setKnown({ partners, read: true })}>
        Compris
      </Button>
    </Banner>
  );
}

/** Announcements, invitations and changes of team, above every screen of the class. */
export function ClassNotices(): ReactNode {
  const classroom = useClassroom();
  const pairing = classroom?.pairing;
  return (
    <section aria-label="Messages de la classe" aria-live="polite" className="print:hidden">
      {classroom && <Announcements all={classroom.announcements} />}
      {pairing && <Invitations pairing={pairing} />}
      {pairing && <TeamChange pairing={pairing} kept={classroom.hasFormerTeams} />}
    </section>
  );
}
