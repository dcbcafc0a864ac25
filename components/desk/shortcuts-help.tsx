import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { CheckField } from "@/components/ui/fields";
import { SHORTCUTS } from "./use-shortcuts";

interface ShortcutsHelpProps {
  enabled: boolean;
  onEnable: (enabled: boolean) => void;
  onClose: () => void;
}

const ROWS = [
  { cap: "1 … 9, 0", does: "Cocher ou décocher un critère, avec ou sans Maj" },
  ...SHORTCUTS,
  { cap: "Échap", does: "Quitter un champ de saisie" },
  { cap: "Ctrl + Entrée", does: "Valider depuis un champ de saisie" },
];

export function ShortcutsHelp({ enabled, onEnable, onClose }: ShortcutsHelpProps): ReactNode {
  return (
    <Dialog title="Corriger au clavier" onClose={onClose}>
      <dl className="mb-3 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
        {ROWS.map(({ cap, does }) => (
          <div key={cap} className="contents">
            <dt className="font-medium whitespace-nowrap">{cap}</dt>
            <dd className="text-muted">{does}</dd>
          </div>
        ))}
      </dl>
      <CheckField
        label="Activer ces raccourcis"
        checked={enabled}
        onChange={(event) => onEnable(event.target.checked)}
      />
    </Dialog>
  );
}
