/** AltGr, or Option on a Mac, is how a French keyboard types `{ [ | @`. */
function typesACharacter(event: KeyboardEvent): boolean {
  if (event.key.length > 1 && event.key !== "Dead") return false;
  if (event.getModifierState("AltGraph")) return true;
  return event.altKey && !event.metaKey && !/^[a-z]$/i.test(event.key);
}

/** Hides from Monaco the keys that belong to the browser: AltGr characters, and Tab after Escape. */
export function shieldKeys(host: HTMLElement): () => void {
  let escaped = false;
  function onKeyDown(event: KeyboardEvent): void {
    if (typesACharacter(event) || (escaped && event.key === "Tab")) event.stopPropagation();
    if (event.key !== "Shift") escaped = event.key === "Escape";
  }
  host.addEventListener("keydown", onKeyDown, { capture: true });
  return () => host.removeEventListener("keydown", onKeyDown, { capture: true });
}
