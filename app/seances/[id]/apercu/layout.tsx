import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { PreviewFrame } from "@/components/workspace/preview-frame";
import { previewOutline } from "@/server/workspace/preview-class";

export const metadata: Metadata = { title: "Aperçu étudiant" };

export default async function PreviewLayout({
  params,
  children,
}: IdParams & { children: ReactNode }): Promise<ReactNode> {
  const { id } = await params;
  const outline = await load((actor) => previewOutline(actor, id));
  return <PreviewFrame outline={outline}>{children}</PreviewFrame>;
}
