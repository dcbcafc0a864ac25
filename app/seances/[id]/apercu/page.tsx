import type { ReactNode } from "react";
import { type IdParams, load } from "@/app/load";
import { HomeScreen } from "@/components/workspace/home-screen";
import { previewHome } from "@/server/workspace/preview-class";

export default async function PreviewPage({ params }: IdParams): Promise<ReactNode> {
  const { id } = await params;
  return <HomeScreen home={await load((actor) => previewHome(actor, id))} copies={[]} preview />;
}
