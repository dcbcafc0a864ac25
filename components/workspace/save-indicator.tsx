import { Check, CloudOff, Eye, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { SaveState } from "@/components/drafts/draft-sync";

export type ShownSaveState = SaveState | "preview";

const LOOKS = {
  loading: [LoaderCircle, "text-muted", "Ouverture du brouillon…"],
  saving: [LoaderCircle, "text-muted", "Enregistrement…"],
  saved: [Check, "text-muted", "Enregistré"],
  offline: [CloudOff, "text-warn", "Hors ligne\u00a0: gardé sur cet ordinateur"],
  signedOut: [CloudOff, "text-bad", "Connexion expirée\u00a0: gardé sur cet ordinateur"],
  failed: [TriangleAlert, "text-bad", "Échec de l’enregistrement"],
  preview: [Eye, "text-muted", "Aperçu\u00a0: rien n’est conservé"],
} as const satisfies Record<ShownSaveState, unknown>;

/** Silent for screen readers, which would hear it at each keystroke: trouble has notices of its own. */
export function SaveIndicator({ state }: { state: ShownSaveState }): ReactNode {
  const [Icon, colour, label] = LOOKS[state];
  return (
    <output
      aria-label="État de l’enregistrement"
      aria-live="off"
      className={`flex items-center sm:min-w-32 gap-1.5 text-[0.8125rem] ${colour}`}
    >
      <Icon className="size-4 shrink-0" />
      {label}
    </output>
  );
}
