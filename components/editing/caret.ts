import * as Y from "yjs";

/**
 * A caret that clings to the character before it. Clinging to the one after, as Yjs does by
 * default, would interleave the letters of two people who type at the same place.
 */
export function caretAt(text: Y.Text, index: number): Y.RelativePosition {
  return Y.createRelativePositionFromTypeIndex(text, index, -1);
}

/** Nothing if the caret is in another text, or is no caret: it may come from another browser. */
export function indexOfCaret(text: Y.Text, caret: Y.RelativePosition): number | undefined {
  try {
    const position = text.doc && Y.createAbsolutePositionFromRelativePosition(caret, text.doc);
    return position?.type === text ? position.index : undefined;
  } catch {
    return undefined;
  }
}
