"use client";

import type { ReactNode } from "react";
import { useStudentStatus } from "@/components/live/student-status";
import { type Tab, Tabs } from "@/components/ui/tabs";
import type { ClassOutline } from "@/domain/class-view";
import { Countdown } from "./countdown";
import { classLinks } from "./class-links";

interface ClassBarProps {
  outline: ClassOutline;
  preview?: boolean;
  /** Controls beside the countdown. */
  children?: ReactNode;
}

export function ClassBar({ outline, preview = false, children }: ClassBarProps): ReactNode {
  const { phase, gradesVisible } = useStudentStatus();
  const links = classLinks(outline.sessionId, preview);
  const tabs: Tab[] = [{ href: links.home, label: "Accueil" }];
  if (phase !== "waiting") {
    if (outline.hasLesson) tabs.push({ href: links.lesson, label: "Leçon" });
    for (const [index, { id }] of outline.exercises.entries()) {
      tabs.push({ href: links.exercise(id), label: `Exercice\u00a0${index + 1}` });
    }
  }
  if (gradesVisible && links.markedCopy) tabs.push({ href: links.markedCopy, label: "Ma copie" });

  return (
    <div
      data-chrome
      className="flex flex-wrap-reverse items-center justify-between gap-x-4 border-b bg-surface px-1"
    >
      <Tabs label="Exercices" tabs={tabs} />
      <div className="flex min-h-10 flex-1 flex-wrap items-center justify-between gap-x-3 px-3 max-sm:pt-1.5 sm:justify-end">
        {children}
        <Countdown timeZone={outline.timeZone} />
      </div>
    </div>
  );
}
