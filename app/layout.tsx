import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SiteHeader } from "@/components/shell/site-header";
import { instance } from "@/server/instance";
import { currentActor } from "./load";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Pupitre", template: "%s · Pupitre" } };

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  return (
    <html lang="fr">
      <body className="flex min-h-dvh flex-col bg-page font-sans text-ink antialiased">
        <SiteHeader actor={await currentActor()} demo={instance.demoAccounts !== undefined} />
        <main id="contenu" className="flex flex-1 flex-col">
          {children}
        </main>
      </body>
    </html>
  );
}
