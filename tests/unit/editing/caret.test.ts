import { expect, test } from "vitest";
import * as Y from "yjs";
import { caretAt, indexOfCaret } from "@/components/editing/caret";

test("a caret stays with its owner's word when a partner types at the same place", () => {
  const text = new Y.Doc().getText("a");
  text.insert(0, "mot");
  const caret = caretAt(text, 3);
  text.insert(3, " voisin");
  text.insert(0, "un ");
  expect(indexOfCaret(text, caret)).toBe(6);
});

test("a caret from another text, or a malformed one, is nowhere", () => {
  const doc = new Y.Doc();
  const text = doc.getText("a");
  expect(indexOfCaret(text, caretAt(doc.getText("b"), 0))).toBeUndefined();
  expect(indexOfCaret(text, {} as Y.RelativePosition)).toBeUndefined();
});
