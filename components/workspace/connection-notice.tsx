"use client";

import type { ReactNode } from "react";
import { useConnectionState } from "@/components/live/live-provider";
import { Notice } from "@/components/ui/notice";

export function ConnectionNotice(): ReactNode {
  const state = useConnectionState();
  if (state === "signedOut") {
    return (
      <Notice tone="bad" className="rounded-none px-4 print:hidden">
        Votre connexion a expiré. Ce que vous écrivez reste sur cet ordinateur.{" "}
        <a href="/connexion" target="_blank" className="font-medium underline">
          Reconnectez-vous dans un nouvel onglet
        </a>{" "}
        pour l’envoyer.
      </Notice>
    );
  }
  if (state !== "offline") return null;
  return (
    <Notice tone="warn" className="rounded-none px-4 print:hidden">
      Le serveur est injoignable. Restez sur cette page&nbsp;: ce que vous écrivez est gardé sur cet
      ordinateur, et partira dès le retour du réseau.
    </Notice>
  );
}
