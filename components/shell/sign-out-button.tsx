"use client";

import { type ReactNode, useEffect, useState, useTransition } from "react";
import type { Answer } from "@/domain/answers/answer";
import { downloadAnswer } from "../drafts/download-answer";
import {
  announceSignOut,
  eraseLocalCopies,
  leftoverSenders,
  onSignOut,
  unsentMarks,
} from "../drafts/local-copies";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";

/** Returns what could not be sent. The draft code is loaded only when there is something to send. */
async function sendLeftovers(userId: string): Promise<Answer[]> {
  if (unsentMarks(userId).size === 0) return [];
  const send = leftoverSenders.get(userId);
  if (send) return send();
  const { draftStoreOf } = await import("../drafts/draft-store");
  return draftStoreOf(userId).sendLeftovers();
}

/** The login ends first: if it cannot, nothing is erased. */
async function endLogin(userId: string): Promise<void> {
  // Not next-auth's client: it is too heavy for every page, and a lazy import that failed offline is not retried.
  const { csrfToken }: { csrfToken: string } = await (await fetch("/api/auth/csrf")).json();
  const body = new URLSearchParams({ csrfToken, json: "true" });
  const response = await fetch("/api/auth/signout", { method: "POST", body });
  if (!response.ok) throw new Error(`Signing out failed with status ${response.status}`);
  await eraseLocalCopies(userId).finally(() => announceSignOut(userId));
}

export function SignOutButton({ userId }: { userId: string }): ReactNode {
  const [busy, startTransition] = useTransition();
  const [obstacle, setObstacle] = useState<{ unsent: Answer[]; unreachable?: boolean }>();

  useEffect(() => {
    // Whichever page they come back to, work left by a closed tab goes out. A failure leaves it marked.
    sendLeftovers(userId).catch(() => {});
    // A full load, so that nothing of this person stays in memory.
    return onSignOut(userId, () => location.replace("/connexion"));
  }, [userId]);

  function signOut(givingUp: Answer[] | null): void {
    startTransition(async () => {
      try {
        const unsent = givingUp ? [] : await sendLeftovers(userId);
        if (unsent.length > 0) setObstacle({ unsent });
        else await endLogin(userId);
      } catch {
        setObstacle({ unsent: givingUp ?? [], unreachable: true });
      }
    });
  }

  const unsent = obstacle?.unsent ?? [];
  return (
    <>
      <Button
        variant="quiet"
        size="sm"
        className="shrink-0"
        disabled={busy}
        onClick={() => signOut(null)}
      >
        Se déconnecter
      </Button>
      {obstacle && (
        <Dialog
          title={unsent.length > 0 ? "Du travail n’a pas été envoyé" : "Déconnexion impossible"}
          onClose={() => setObstacle(undefined)}
        >
          <div className="space-y-3">
            {unsent.length > 0 && (
              <p>
                Vos dernières modifications ne sont que sur cet ordinateur, et la déconnexion les
                effacera. Réessayez une fois la connexion revenue, ou téléchargez-les d’abord.
              </p>
            )}
            {obstacle.unreachable && (
              <Notice tone="bad">
                Le serveur est injoignable&nbsp;: votre compte reste ouvert sur cet ordinateur, et
                rien n’a été effacé.
              </Notice>
            )}
            <div className="flex flex-wrap gap-2">
              <Button variant="primary" disabled={busy} onClick={() => signOut(null)}>
                Réessayer
              </Button>
              {unsent.length > 0 && (
                <>
                  <Button onClick={() => unsent.forEach((answer) => downloadAnswer(answer))}>
                    Télécharger
                  </Button>
                  <Button variant="danger" disabled={busy} onClick={() => signOut(unsent)}>
                    Effacer et se déconnecter
                  </Button>
                </>
              )}
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
