import { simpleDiffStringWithCursor } from "lib0/diff";
import type { Awareness } from "y-protocols/awareness";
import type * as Y from "yjs";
import { fitsInDraft } from "@/domain/drafts/limits";
import { caretAt, indexOfCaret } from "./caret";
import { endOfChange, ownEdits } from "./own-edits";

interface Binding {
  text: Y.Text;
  awareness: Awareness;
  /** Called at each edit, with whether it was refused for its size. */
  onEdit: (refused: boolean) => void;
}

function historyCommand(event: KeyboardEvent): "undo" | "redo" | undefined {
  // Windows reports AltGr as Ctrl+Alt.
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** Keeps a textarea and a shared text equal. Returns the function that ends it. */
export function bindTextarea(
  textarea: HTMLTextAreaElement,
  { text, awareness, onEdit }: Binding,
): () => void {
  const { doc } = awareness;
  const history = ownEdits(text, textarea);
  let shown = (textarea.value = text.toJSON());
  // Writing to a textarea cancels a dead key or an IME. So a partner's edits stay off screen until
  // the composition ends, and this pair of positions tells how far they have shifted the text.
  let composing: { onScreen: number; inText: Y.RelativePosition } | undefined;
  const markAt = (onScreen: number, index: number): typeof composing => ({
    onScreen,
    inText: caretAt(text, index),
  });
  const shift = (): number =>
    composing ? (indexOfCaret(text, composing.inText) ?? 0) - composing.onScreen : 0;

  function sendEdit(): void {
    const caret = Math.max(
      0,
      textarea.selectionEnd - Math.max(0, textarea.value.length - shown.length),
    );
    const { index, remove, insert } = simpleDiffStringWithCursor(shown, textarea.value, caret);
    const refused = !fitsInDraft(doc, insert.length - remove);
    onEdit(refused);
    if (refused) {
      textarea.value = shown;
      textarea.setSelectionRange(index, index + remove);
      return endComposition();
    }
    const at = Math.max(0, Math.min(text.length, index + shift()));
    const stillThere = text.toJSON().startsWith(shown.slice(index, index + remove), at);
    doc.transact(() => {
      if (stillThere) text.delete(at, remove);
      text.insert(at, insert);
    }, textarea);
    shown = textarea.value;
    composing &&= markAt(index + insert.length, at + insert.length);
    shareSelection();
  }

  function showEdit(event: Y.YTextEvent, { origin }: Y.Transaction): void {
    if (origin === textarea || composing) return;
    const { selectionDirection } = textarea;
    let index = 0;
    for (const { retain = 0, insert, delete: removed = 0 } of event.delta) {
      const inserted = typeof insert === "string" ? insert : "";
      index += retain;
      if (inserted || removed) textarea.setRangeText(inserted, index, index + removed, "preserve");
      index += inserted.length;
    }
    if (origin === history) textarea.setSelectionRange(endOfChange(event), endOfChange(event));
    else if (selectionDirection === "backward") textarea.selectionDirection = selectionDirection;
    shown = textarea.value;
  }

  function endComposition(): void {
    const caret = textarea.selectionEnd + shift();
    composing = undefined;
    if (shown === text.toJSON()) return;
    shown = textarea.value = text.toJSON();
    textarea.setSelectionRange(caret, caret);
  }

  function shareSelection(): void {
    if (document.activeElement !== textarea) return;
    const [anchor, head] = [textarea.selectionStart, textarea.selectionEnd].map((index) =>
      caretAt(text, index + shift()),
    );
    awareness.setLocalStateField("selection", { anchor, head });
  }

  function travel(event: Event, command: "undo" | "redo" | undefined): void {
    if (!command) return;
    event.preventDefault();
    if (!textarea.readOnly) history[command]();
  }

  const listening = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => textarea.addEventListener(name, listener, { signal: listening.signal });

  on("input", sendEdit);
  on(
    "compositionstart",
    () => (composing = markAt(textarea.selectionStart, textarea.selectionStart)),
  );
  on("compositionend", () => {
    // Firefox sends its last `input` after this event.
    if (textarea.value !== shown) sendEdit();
    endComposition();
  });
  on("keydown", (event) => travel(event, historyCommand(event)));
  on("beforeinput", (event) => {
    if (event.inputType === "historyUndo") travel(event, "undo");
    if (event.inputType === "historyRedo") travel(event, "redo");
  });
  on("focus", shareSelection);
  on("selectionchange", shareSelection);
  text.observe(showEdit);

  return () => {
    listening.abort();
    text.unobserve(showEdit);
    history.removeTrackedOrigin(textarea);
  };
}
