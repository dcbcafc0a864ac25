import fc from "fast-check";
import { expect, test } from "vitest";
import type { Answer } from "@/domain/answers/answer";
import { answerAsText } from "@/domain/answers/plain-text";
import { rowsOf } from "@/domain/answers/table-rows";
import type { FormPart, TableField } from "@/domain/content/fields";
import { MAX_DRAFT_LENGTH } from "@/domain/drafts/limits";
import { bringBack } from "@/domain/pairs/bring-back";
import { combineAll, combineAnswers } from "@/domain/pairs/combine-answers";
import { randomPairs } from "@/domain/pairs/random-pairs";
import { answerWith, levels, parts as written } from "../answers/form";

const reasons: TableField = {
  kind: "table",
  id: "raisons",
  label: "Raisons",
  columns: [{ kind: "text", id: "raison", label: "Raison" }],
  rows: { kind: "derived", heading: "Niveau", from: "niveaux", except: [] },
};
const parts: FormPart[] = [...written, { id: "trois", title: "Raisons", fields: [reasons] }];
const starter = answerWith({ texts: { code: "// départ\n" }, rows: { niveaux: ["r1"] } });
const form = { parts, starter };
const withTexts = (texts: Answer["texts"]) => ({
  ...starter,
  texts: { ...starter.texts, ...texts },
});
const shown = (answer: Answer) => answerAsText({ parts }, answer);

const word = fc.stringMatching(/^mot[a-c]{1,2}$/);
const prose = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join("\n\n"));
const answers = fc
  .record({
    cells: fc.dictionary(fc.constantFrom("remarque", "matrice/questions/risque"), prose),
    rows: fc.uniqueArray(fc.tuple(fc.constantFrom("r1", "r1b", "rx"), word, word), {
      selector: ([id]) => id,
    }),
  })
  .map(({ cells, rows }) => {
    const texts = rows.flatMap(([id, name, reason]) => [
      [`niveaux/${id}/nom`, name],
      [`raisons/${id}.nom/raison`, reason],
    ]);
    return {
      ...withTexts({ ...cells, ...Object.fromEntries(texts) }),
      rows: { niveaux: rows.map(([id]) => id) },
    };
  });

/** Each word with what it answers: a field, or the row that it is the reason of. */
function statements(answer: Answer) {
  const wordsAt = (key: string) => answer.texts[key]?.split("\n\n") ?? [];
  return [
    ...["remarque", "matrice/questions/risque"].flatMap((key) =>
      wordsAt(key).map((each) => `${key} ${each}`),
    ),
    ...rowsOf(levels, parts, answer).flatMap(({ id }) =>
      wordsAt(`raisons/${id}.nom/raison`).map(
        (reason) => `${answer.texts[`niveaux/${id}/nom`]} car ${reason}`,
      ),
    ),
  ];
}

test("every word of both stays, in its field and in its own row, and none is invented", () => {
  fc.assert(
    fc.property(answers, answers, (first, second) => {
      const combined = combineAnswers(form, first, second);
      expect(new Set(statements(combined))).toEqual(
        new Set([...statements(first), ...statements(second)]),
      );
      expect(combined.texts.code).toBe(starter.texts.code);
    }),
    { seed: 5, numRuns: 400 },
  );
});

test("partners who split and pair again get nothing twice", () => {
  fc.assert(
    fc.property(answers, answers, (first, second) => {
      const pair = combineAnswers(form, first, second);
      expect(shown(combineAnswers(form, pair, pair))).toBe(shown(pair));
      expect(shown(combineAnswers(form, pair, starter))).toBe(shown(pair));
    }),
    { seed: 6 },
  );
});

test("code and diagrams are never put end to end, and the starter gives way to real work", () => {
  const alice = { ...withTexts({ code: "a();", schema: "flowchart LR" }), choices: { x: ["oui"] } };
  const bilal = {
    ...withTexts({ code: "b();", schema: "A -> B" }),
    choices: { x: ["non"], y: ["non"] },
  };
  expect(combineAnswers(form, alice, bilal)).toMatchObject({
    texts: alice.texts,
    choices: { x: ["oui"], y: ["non"] },
  });
  expect(combineAnswers(form, starter, bilal).texts).toEqual(bilal.texts);
});

test("an answer that would overflow the draft is left out whole", () => {
  const long = (letter: string) => withTexts({ remarque: letter.repeat(MAX_DRAFT_LENGTH * 0.6) });
  expect(combineAll(form, [long("a"), long("b")])).toEqual(long("a"));
});

test("bringing a part back touches that part alone", () => {
  const earlier = withTexts({
    remarque: "Avant",
    schema: "ancien",
    "matrice/retrait/risque": "Ailleurs",
    code: "a();",
  });
  const current = withTexts({ remarque: "Commun", schema: "nouveau", code: "b();" });
  expect(bringBack(form, "deux", earlier, current).texts).toEqual({
    remarque: "Avant\n\nCommun",
    schema: "ancien",
    code: "b();",
  });
  expect(bringBack(form, "code", earlier, current).texts).toEqual({
    ...current.texts,
    code: "a();",
  });
});

test("a draw pairs everyone once, with one trio for an odd class", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 41 }), (size) => {
      const people = Array.from({ length: size }, (_, index) => index);
      const teams = randomPairs(people);
      expect(teams.flat().toSorted((a, b) => a - b)).toEqual(people);
      expect(teams.filter((team) => team.length !== 2).map((team) => team.length)).toEqual(
        size % 2 ? [3] : [],
      );
    }),
    { seed: 7 },
  );
  expect(randomPairs(["seul"])).toEqual([]);
});
