import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { emptySlots, shareFilled } from "@/domain/answers/completion";
import { mermaidSource } from "@/domain/answers/diagram";
import { answerAsText } from "@/domain/answers/plain-text";
import { rowsOf } from "@/domain/answers/table-rows";
import { answerWith, parts, patterns } from "./form";

const withTrigger = (text: string) => answerWith({ texts: { "matrice/retrait/risque": text } });
const emptyKeys = (answer: ReturnType<typeof answerWith>) =>
  emptySlots({ parts }, answer).map((slot) => slot.key);
const code = { starter: "export {};\n", typings: {}, runsIn: "browser" as const };

describe("derived rows", () => {
  test("a trigger keeps its row however it is reworded", () => {
    fc.assert(
      fc.property(fc.string(), (suffix) => {
        const rows = rowsOf(patterns, parts, withTrigger(`montant élevé${suffix}`));
        expect(rows.map((row) => row.id)).toEqual(["retrait.risque"]);
      }),
      { seed: 1 },
    );
  });

  test.each(["sans objet", "SANS OBJET", " « Sans\u00a0objet. » ", "sans-objet", "Autonôme"])(
    "%j fills its cell and makes no row",
    (text) => {
      expect(rowsOf(patterns, parts, withTrigger(text))).toEqual([]);
      expect(emptyKeys(withTrigger(text))).not.toContain("matrice/retrait/risque");
    },
  );

  test("a sentence that only starts like an exception is a trigger", () => {
    expect(rowsOf(patterns, parts, withTrigger("autonome sous 100 €"))).toEqual([
      { id: "retrait.risque", label: "Retrait · Risque", origin: "autonome sous 100 €" },
    ]);
  });
});

describe("what is still empty", () => {
  test("an untouched form lists all but the optional, and a table with no row once", () => {
    expect(emptyKeys(answerWith({ rows: { niveaux: ["a"] } }))).toEqual([
      "matrice/questions/confiance",
      "matrice/questions/risque",
      "matrice/retrait/confiance",
      "matrice/retrait/risque",
      "patterns",
      "niveaux",
      "schema",
    ]);
    expect(shareFilled({ parts }, answerWith({}))).toBe(0);
  });

  test("a started row must be finished, a spare one need not, and a photo is a diagram", () => {
    const answer = answerWith({
      rows: { niveaux: ["a", "b"] },
      texts: { "niveaux/a/nom": "P1", "niveaux/a/delai": " \n" },
      photos: { schema: "photo" },
    });
    expect(emptyKeys(answer).slice(5)).toEqual(["niveaux/a/delai"]);
    expect(shareFilled({ parts }, answer)).toBe(2 / 8);
  });

  test("an option that the form does not offer is no answer", () => {
    const key = "patterns/retrait.risque/pattern";
    const choosing = (id: string) => ({ ...withTrigger("fraude"), choices: { [key]: [id] } });
    expect(emptyKeys(choosing("inconnu"))).toContain(key);
    expect(emptyKeys(choosing("pause"))).not.toContain(key);
  });

  test.each([
    ["export {};", 0],
    ["", 0],
    ["export const a = 1;", 1],
  ])("code %j is %d filled", (source, share) => {
    expect(shareFilled({ parts: [], code }, answerWith({ texts: { code: source } }))).toBe(share);
  });
});

test("plain text gives labels, not ids, and code untouched", () => {
  const answer = {
    ...withTrigger("fraude"),
    choices: { "patterns/retrait.risque/pattern": ["pause"] },
  };
  expect(answerAsText({ parts }, answer)).toContain(
    "### Patterns\n- Retrait · Risque\u00a0: fraude\n  - Pattern\u00a0: Pause\n",
  );
  expect(answerAsText({ parts: [], code }, answerWith({ texts: { code: " a\n" } }))).toBe(" a\n");
});

test.each([
  ["flowchart LR\n  A --> B", "flowchart LR\n  A --> B"],
  ["```mermaid\ngraph TD;A-->B\n```\n", "graph TD;A-->B"],
  ["%% note\nsequenceDiagram", "%% note\nsequenceDiagram"],
  ["---\ntitle: T\n---\ngraph", "---\ntitle: T\n---\ngraph"],
  ["graphe des agents\n[A] -> [B]", undefined],
  ["graph des agents\n[A] -> [B]", undefined],
  ["---\n| A |", undefined],
])("the Mermaid source of %j", (text, source) => {
  expect(mermaidSource(text)).toBe(source);
});
