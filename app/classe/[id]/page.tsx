import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { ClassCards } from "@/components/classroom/student/class-cards";
import { StudentHome } from "@/components/workspace/home-screen";
import { readClassHome } from "@/server/workspace/read-class-home";

export const metadata: Metadata = { title: "Accueil de la séance" };

export default async function ClassPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  const home = await load((actor) => readClassHome(actor, id));
  return (
    <StudentHome home={home}>
      <ClassCards />
    </StudentHome>
  );
}
