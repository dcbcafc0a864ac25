import * as Y from "yjs";

const histories = new WeakMap<Y.Text, Y.UndoManager>();

/** Undoes what this tab did to a text, and never a partner's edits. It outlives the editor on screen. */
export function ownEdits(text: Y.Text, editor: object): Y.UndoManager {
  const history = histories.get(text) ?? new Y.UndoManager(text);
  histories.set(text, history);
  history.addTrackedOrigin(editor);
  return history;
}

/** Where the caret belongs after an undo or a redo: at the end of what changed. */
export function endOfChange({ delta }: Y.YTextEvent): number {
  return delta.reduce(
    (end, { retain = 0, insert }) => end + (typeof insert === "string" ? insert.length : retain),
    0,
  );
}
