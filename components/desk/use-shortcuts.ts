import { useEffect, useEffectEvent } from "react";

export const SHORTCUTS = [
  {
    name: "validate",
    key: "Enter",
    cap: "Entrée",
    does: "Valider, puis passer à la prochaine copie à corriger",
  },
  {
    name: "skip",
    key: "n",
    cap: "N",
    does: "Passer à la prochaine copie à corriger, sans valider",
  },
  { name: "previous", key: "ArrowLeft", cap: "←", does: "Copie précédente" },
  { name: "next", key: "ArrowRight", cap: "→", does: "Copie suivante" },
  { name: "part", key: "p", cap: "P", does: "Partie suivante" },
  { name: "accept", key: "a", cap: "A", does: "Cocher les critères proposés" },
  { name: "points", key: "s", cap: "S", does: "Saisir directement les points de la partie" },
  { name: "annotate", key: "c", cap: "C", does: "Annoter la copie, ou le passage sélectionné" },
  { name: "comment", key: "g", cap: "G", does: "Écrire le commentaire général" },
  { name: "corrige", key: "v", cap: "V", does: "Voir ou masquer le corrigé" },
  { name: "help", key: "?", cap: "?", does: "Afficher cette aide" },
] as const;

type Shortcuts = Record<(typeof SHORTCUTS)[number]["name"], () => void> & {
  /** From 0 for the key « 1 » to 9 for the key « 0 ». */
  digit: (index: number) => void;
  /** Takes the focus back to the copy. */
  refocus: () => void;
};

/** By position, since an AZERTY row reads & é " ' ( without Shift. Without Num Lock, the keypad is arrows. */
function digitOf({ code, key }: KeyboardEvent): number | null {
  const digit =
    /^Digit(\d)$/.exec(code)?.[1] ?? (code === `Numpad${key}` && /^\d$/.test(key) ? key : null);
  return digit === null ? null : (Number(digit) + 9) % 10;
}

function actionOf(
  event: KeyboardEvent,
  target: Element,
  shortcuts: Shortcuts,
): (() => void) | undefined {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (target.matches("textarea, select, input:not([type=checkbox])")) {
    if (key === "Escape") return shortcuts.refocus;
    return key === "Enter" && (ctrlKey || metaKey) && !repeat ? shortcuts.validate : undefined;
  }
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === "Enter" && target.matches("a, button, summary")) return undefined;
  // Arrows there scroll sideways, or extend a selection.
  if (key.startsWith("Arrow") && (event.shiftKey || target.scrollWidth > target.clientWidth))
    return undefined;
  // A key held down must not give 0 to one copy after another.
  if (repeat && !key.startsWith("Arrow")) return key === "Enter" ? shortcuts.refocus : undefined;
  const digit = digitOf(event);
  if (digit !== null) return () => shortcuts.digit(digit);
  const name = SHORTCUTS.find((shortcut) => shortcut.key.toLowerCase() === key.toLowerCase())?.name;
  return name && shortcuts[name];
}

export function useShortcuts(enabled: boolean, shortcuts: Shortcuts): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (
      !(event.target instanceof Element) ||
      event.isComposing ||
      document.querySelector("dialog[open]")
    )
      return;
    const action = actionOf(event, event.target, shortcuts);
    if (!action) return;
    event.preventDefault();
    // Otherwise the next Enter would press whichever button was last clicked.
    shortcuts.refocus();
    action();
  });
  useEffect(() => {
    if (!enabled) return undefined;
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [enabled]);
}
