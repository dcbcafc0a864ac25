import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PhaseBadge } from "@/components/sessions/phase-badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState, Page, PageHeader } from "@/components/ui/layout";
import { formatDateTime } from "@/domain/time";
import { listMyClasses } from "@/server/sessions/list-my-classes";
import { load } from "./load";

export const metadata = { title: "Mes séances · Pupitre" };

export default async function HomePage(): Promise<ReactNode> {
  const classes = await load((actor) =>
    actor.role === "student" ? listMyClasses(actor) : redirect("/seances"),
  );
  return (
    <Page width="text">
      <PageHeader title="Mes séances">
        <ButtonLink href="/rejoindre" variant={classes.length > 0 ? "secondary" : "primary"}>
          Rejoindre avec un code
        </ButtonLink>
      </PageHeader>
      {classes.length === 0 && (
        <EmptyState title="Aucune séance pour le moment">
          Votre enseignant vous inscrira, ou affichera un code à saisir ici.
        </EmptyState>
      )}
      <ul className="grid gap-3">
        {classes.map((session) => (
          <li key={session.id}>
            <Link
              href={`/classe/${session.id}`}
              prefetch={false}
              className="grid gap-1 rounded-lg border bg-surface p-4 hover:border-accent"
            >
              <span className="flex items-start justify-between gap-3 font-semibold">
                {session.title}
                <PhaseBadge phase={session.phase} />
              </span>
              <span className="text-sm text-muted">
                {session.moduleTitle} · {formatDateTime(session.startsAt, session.timeZone)}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
