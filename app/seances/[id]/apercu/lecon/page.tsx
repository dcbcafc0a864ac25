import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { runCellAction } from "@/app/classe/[id]/lecon/actions";
import { type IdParams, load } from "@/app/load";
import { PreviewLesson } from "@/components/lesson/preview-lesson";
import { requireTeacher } from "@/server/access";
import { readLesson } from "@/server/lessons/read-lesson";

export const metadata: Metadata = { title: "Aperçu de la leçon" };

export default async function LessonPreviewPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const lesson = await load((actor) => requireTeacher(actor, id).then(() => readLesson(actor, id)));
  return <PreviewLesson lesson={lesson ?? notFound()} runCell={runCellAction} />;
}
