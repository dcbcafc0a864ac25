"use client";

import { BookOpen, ChevronRight, Lock } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useSubmissions } from "@/components/drafts/use-submissions";
import { useStudentStatus } from "@/components/live/student-status";
import { ButtonLink } from "@/components/ui/button";
import { Card, Page, PageHeader } from "@/components/ui/layout";
import { Badge } from "@/components/ui/notice";
import { Prose } from "@/components/ui/prose";
import type { ClassHome } from "@/domain/class-view";
import type { SubmissionSummary } from "@/domain/drafts/versions";
import { formatTime } from "@/domain/time";
import { classLinks } from "./class-links";
import { latestCopy } from "./copies";
import { NextStep } from "./next-step";

interface HomeScreenProps {
  home: ClassHome;
  /** Null while loading. */
  copies: SubmissionSummary[] | null;
  preview?: boolean;
  /** Goes above the exercises. */
  children?: ReactNode;
}

interface EntryProps {
  mark: ReactNode;
  title: string;
  detail?: string;
  /** Nothing while it is still locked. */
  href?: string;
  children?: ReactNode;
}

function Entry({ mark, title, detail, href, children }: EntryProps): ReactNode {
  return (
    <li className="relative flex items-center gap-3 px-4 py-3 has-[a]:hover:bg-page sm:px-5">
      <span className="grid size-8 shrink-0 place-items-center rounded-full bg-sunken text-sm font-semibold text-muted">
        {mark}
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <div className="min-w-0">
          <p className="font-medium">
            {href ? (
              <Link href={href} prefetch={false} className="after:absolute after:inset-0">
                {title}
              </Link>
            ) : (
              title
            )}
          </p>
          {detail && <p className="text-[0.8125rem] text-muted">{detail}</p>}
        </div>
        <div className="flex items-center gap-2">{children}</div>
      </div>
      {href ? (
        <ChevronRight className="size-4 shrink-0 text-muted" />
      ) : (
        <Lock className="size-4 shrink-0 text-muted" />
      )}
    </li>
  );
}

export function HomeScreen({
  home,
  copies,
  preview = false,
  children,
}: HomeScreenProps): ReactNode {
  const { phase, unlocked } = useStudentStatus();
  const links = classLinks(home.sessionId, preview);
  const started = phase !== "waiting";
  return (
    <Page width="text">
      <PageHeader title={home.title} lead={home.moduleTitle} />
      <Card className="print:hidden">
        <div aria-live="polite">
          <NextStep outline={home} markedCopyHref={links.markedCopy} />
        </div>
      </Card>
      {children}
      <ol aria-label="Programme" className="divide-y overflow-hidden rounded-lg border bg-surface">
        {home.hasLesson && (
          <Entry
            mark={<BookOpen className="size-4" />}
            title="Leçon"
            detail="Des exemples à modifier et à exécuter, non notés"
            href={started ? links.lesson : undefined}
          />
        )}
        {home.exercises.map(({ id, title, minutes, runsIn }, index) => {
          const copy = latestCopy(copies, id);
          const detail = [
            runsIn ? "TypeScript" : "Réponse écrite",
            minutes && `environ ${minutes}\u00a0min`,
          ];
          return (
            <Entry
              key={id}
              mark={index + 1}
              title={title}
              detail={detail.filter(Boolean).join(" · ")}
              href={started ? links.exercise(id) : undefined}
            >
              {copy && <Badge tone="ok">Rendu à {formatTime(copy.createdAt, home.timeZone)}</Badge>}
              {started && copies && !copy && (
                <Badge>{phase === "closed" ? "Non rendu" : "À rendre"}</Badge>
              )}
              {unlocked.includes(id) && (
                <ButtonLink
                  size="sm"
                  href={`${links.exercise(id)}?corrige`}
                  aria-label={`Corrigé de l’exercice ${index + 1}`}
                  className="relative"
                >
                  Corrigé
                </ButtonLink>
              )}
            </Entry>
          );
        })}
      </ol>
      {home.introHtml && (
        <Card>
          <Prose html={home.introHtml} />
        </Card>
      )}
      {home.creditHtml && (
        <Prose html={home.creditHtml} className="[--prose-size:0.8125rem] **:text-muted" />
      )}
    </Page>
  );
}

export function StudentHome({
  home,
  children,
}: Pick<HomeScreenProps, "home" | "children">): ReactNode {
  return (
    <HomeScreen home={home} copies={useSubmissions()}>
      {children}
    </HomeScreen>
  );
}
