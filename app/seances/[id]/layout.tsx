import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { LiveProvider } from "@/components/live/live-provider";
import { PhaseBadge } from "@/components/sessions/phase-badge";
import { Badge } from "@/components/ui/notice";
import { Tabs } from "@/components/ui/tabs";
import { fullName } from "@/domain/accounts";
import { readSessionHeading } from "@/server/sessions/read-session-heading";

const TABS = [
  ["", "Déroulé"],
  ["/etudiants", "Étudiants"],
  ["/binomes", "Binômes"],
  ["/tableau", "Suivi en direct"],
  ["/restitution", "Restitution"],
  ["/correction", "Correction"],
  ["/verifications", "Vérifications"],
  ["/notes", "Notes"],
  ["/exports", "Exports"],
  ["/apercu", "Aperçu étudiant"],
] as const;

export default async function SessionLayout({
  params,
  children,
}: IdParams & { children: ReactNode }): Promise<ReactNode> {
  const { id } = await params;
  const { user, session } = await load(async (actor) => ({
    user: { id: actor.id, name: fullName(actor) },
    session: await readSessionHeading(actor, id),
  }));
  const tabs = TABS.filter(([path]) => session.inPairs || path !== "/binomes").map(
    ([path, label]) => ({
      href: `/seances/${id}${path}`,
      label,
      also: path === "/etudiants" ? `/seances/${id}/import` : undefined,
    }),
  );
  return (
    <LiveProvider user={user}>
      <div data-chrome className="flex flex-wrap items-center gap-x-4 border-b bg-surface px-4">
        <p className="flex min-h-10 max-w-full min-w-0 items-center gap-2 text-sm font-semibold lg:max-w-sm">
          <span className="truncate">{session.title}</span>
          {session.archived ? <Badge>Archivée</Badge> : <PhaseBadge phase={session.phase} />}
        </p>
        <Tabs label="Séance" tabs={tabs} />
      </div>
      {children}
    </LiveProvider>
  );
}
