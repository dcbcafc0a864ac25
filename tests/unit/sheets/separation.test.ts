import fc from "fast-check";
import { expect, test } from "vitest";
import { readSheet } from "@/domain/sheets/read-sheet";
import { outlineOf } from "@/domain/sheets/sheet";
import { CLOSED_ANSWERS, OPEN_ANSWERS, PLAIN_PASSAGES } from "./forms";

const tokensIn = (text: string) => [...new Set(text.match(/(?:SECRET|PUBLIC)\d+/g))].sort();

/** Numbers each SECRET and PUBLIC, and checks that every one lands on its own side. */
function expectSeparated(bodies: string[], lineEnd = "\n") {
  let count = 0;
  const numbered = bodies.map((body) => body.replace(/SECRET|PUBLIC/g, (word) => word + count++));
  const source = numbered
    .map((body, i) => `## Exercice ${i + 1} — Titre ${i}\n\n${body}`)
    .join("\n\n");
  const sheet = outlineOf(readSheet(`# Feuille\n\n${source}`.replaceAll("\n", lineEnd), "feuille"));

  const wanted = (text: string, kind: string) => tokensIn(text).filter((t) => t.startsWith(kind));
  expect(sheet.exercises.map((exercise) => tokensIn(exercise.statement))).toEqual(
    numbered.map((body) => wanted(body, "PUBLIC")),
  );
  for (const [index, { corrige }] of sheet.exercises.entries()) {
    const own = wanted(numbered[index]!, "SECRET");
    expect(tokensIn(corrige + sheet.withheld)).toEqual(expect.arrayContaining(own));
    expect(own).toEqual(expect.arrayContaining(wanted(corrige, "SECRET")));
  }
}

test.each(CLOSED_ANSWERS)("hides %j, and the statement goes on", (answer) => {
  expectSeparated([`PUBLIC.\n\n${answer}\n\nPUBLIC.`, "PUBLIC."]);
});

test.each(OPEN_ANSWERS)("hides %j up to the next exercise", (answer) => {
  expectSeparated([`PUBLIC.\n\n${answer}`, `PUBLIC.\n\n${answer}`]);
});

test.each(PLAIN_PASSAGES)("keeps %j whole", (passage) => {
  const statement = `Début.\n\n${passage}\n\nFin.`;
  const sheet = outlineOf(readSheet(`## Exercice 1\n\n${statement}\n`, "feuille"));
  expect(sheet).toMatchObject({ exercises: [{ statement, corrige: "" }], withheld: "" });
});

const body = fc
  .tuple(
    fc.array(fc.constantFrom(...CLOSED_ANSWERS, ...PLAIN_PASSAGES), { maxLength: 4 }),
    fc.constantFrom("", ...OPEN_ANSWERS),
  )
  .map(([passages, end]) =>
    ["PUBLIC.", ...passages.map((p) => `${p}\n\nPUBLIC.`), end].join("\n\n"),
  );

test("any mixture of forms keeps answers private and statements public", () => {
  const sheets = fc.array(body, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(sheets, fc.constantFrom("\n", "\r\n", "\r"), expectSeparated), {
    seed: 1,
    numRuns: 300,
  });
});

test("no line is dropped, however the forms are torn and shuffled", () => {
  const pieces = [...CLOSED_ANSWERS, ...OPEN_ANSWERS, ...PLAIN_PASSAGES].flatMap((form) =>
    form.split("\n"),
  );
  const shuffled = fc.array(fc.constantFrom(...pieces, "", "## Exercice 1", "## Exercice 2"), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(shuffled, (lines) => {
      let count = 0;
      const source = `# Feuille\n\n${lines.join("\n")}`.replace(
        /SECRET|PUBLIC/g,
        (word) => word + count++,
      );
      const sheet = readSheet(source, "feuille");
      expect(tokensIn(JSON.stringify(outlineOf(sheet)))).toEqual(tokensIn(source));
    }),
    { seed: 2, numRuns: 300 },
  );
});
