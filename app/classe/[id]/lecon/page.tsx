import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { StudentLesson } from "@/components/lesson/student-lesson";
import { requireStudent } from "@/server/access";
import { readLesson } from "@/server/lessons/read-lesson";
import { runCellAction } from "./actions";

export const metadata: Metadata = { title: "Leçon" };

export default async function LessonPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const lesson = await load((actor) => requireStudent(actor, id).then(() => readLesson(actor, id)));
  if (!lesson) redirect(`/classe/${id}`);
  return <StudentLesson lesson={lesson} runCell={runCellAction} />;
}
