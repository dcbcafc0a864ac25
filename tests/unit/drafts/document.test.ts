import fc from "fast-check";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { cellKey, emptyAnswer } from "@/domain/answers/answer";
import {
  addRow,
  answerOf,
  choicesOf,
  documentFrom,
  removeRow,
  replaceText,
  restoreAnswer,
  rowIdsOf,
  setChoices,
  setPhoto,
  textOf,
  toggleChoice,
} from "@/domain/drafts/document";
import { fitsInDraft, MAX_DRAFT_LENGTH } from "@/domain/drafts/limits";

const send = (from: Y.Doc, to: Y.Doc) => Y.applyUpdate(to, Y.encodeStateAsUpdate(from));

function team(size: number) {
  const seed = documentFrom({ ...emptyAnswer(), rows: { table: ["r1"] } });
  const docs = Array.from({ length: size }, () => new Y.Doc());
  for (const doc of docs) send(seed, doc);
  return docs;
}

const ACTIONS = ["write", "pick", "tick", "photo", "addRow", "removeRow", "send"] as const;
const step = fc.record({ who: fc.nat(2), action: fc.constantFrom(...ACTIONS), n: fc.nat(5) });

/** Returns every word written to a field; cells may go with their row. */
function play(docs: Y.Doc[], steps: { who: number; action: string; n: number }[]) {
  return steps.flatMap(({ who, action, n }, index) => {
    const doc = docs[who]!;
    const rows = rowIdsOf(doc, "table");
    if (action === "pick") setChoices(doc, "one", [`o${n}`]);
    if (action === "tick") toggleChoice(doc, "many", `o${n % 3}`, n < 4);
    if (action === "photo") setPhoto(doc, "diagram", n ? `p${n}` : undefined);
    if (action === "addRow")
      replaceText(doc, cellKey("table", addRow(doc, "table"), "c"), "cellule");
    if (action === "removeRow" && rows.length > 0) removeRow(doc, "table", rows[n % rows.length]!);
    if (action === "send") send(doc, docs[n % 3]!);
    if (action !== "write") return [];
    const text = textOf(doc, `field${n % 2}`);
    text.insert(n < 3 ? 0 : text.length, `[${index}]`);
    return `[${index}]`;
  });
}

test("whatever a trio does apart, it ends with one answer that has every word once", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      const docs = team(3);
      const words = play(docs, steps);
      for (const from of docs) for (const to of docs) send(from, to);
      const answer = answerOf(docs[0]!);
      for (const doc of docs) expect(JSON.stringify(answerOf(doc))).toBe(JSON.stringify(answer));
      const written = `${answer.texts.field0}${answer.texts.field1}`.match(/\[\d+\]/g) ?? [];
      expect(written.toSorted()).toEqual(words.toSorted());
      expect(answer.choices.one?.length ?? 1).toBe(1);
    }),
    { seed: 5 },
  );
});

test("any earlier answer can be restored exactly, for the partner too", () => {
  fc.assert(
    fc.property(fc.array(step), fc.array(step), (before, after) => {
      const [mine, theirs] = team(2) as [Y.Doc, Y.Doc];
      play([mine, mine, mine], before);
      const earlier = answerOf(mine);
      play([mine, mine, mine], after);
      send(mine, theirs);
      restoreAnswer(mine, earlier);
      send(mine, theirs);
      expect(answerOf(theirs)).toEqual(earlier);
      expect(answerOf(documentFrom(earlier))).toEqual(earlier);
    }),
    { seed: 5 },
  );
});

test("boxes ticked at once are both kept", () => {
  const [mine, theirs] = team(2) as [Y.Doc, Y.Doc];
  toggleChoice(mine, "many", "a", true);
  toggleChoice(theirs, "many", "b", true);
  send(theirs, mine);
  expect(choicesOf(mine, "many")).toEqual(["a", "b"]);
});

test("an answer holds nothing but text, with LF line ends", () => {
  const doc = new Y.Doc();
  replaceText(doc, "t", "a\r\nb\rc");
  textOf(doc, "t").insertEmbed(0, { html: "<script>" });
  doc.getMap("choices").set("one", { toString: 1 });
  doc.getMap("photos").set("diagram", 4);
  doc.getArray("rows:table").push([null, "r1", "r1"]);
  expect(answerOf(doc)).toEqual({
    ...emptyAnswer(),
    texts: { t: "a\nb\nc" },
    rows: { table: ["r1"] },
  });
});

test("a full draft takes no more text, but can be shortened", () => {
  const doc = documentFrom({
    ...emptyAnswer(),
    texts: { a: "x".repeat(MAX_DRAFT_LENGTH - 2), b: "y" },
  });
  expect([1, 2].map((growth) => fitsInDraft(doc, growth))).toEqual([true, false]);
  replaceText(doc, "b", "trop long");
  expect(fitsInDraft(doc, -1)).toBe(true);
});
