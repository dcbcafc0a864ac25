import { expect, test } from "vitest";
import { readSheet } from "@/domain/sheets/read-sheet";
import { outlineOf } from "@/domain/sheets/sheet";
import { moduleFolders } from "@/server/content/directories";
import { readModule } from "@/server/content/read-module";

const read = (...blocks: string[]) => outlineOf(readSheet(blocks.join("\n\n"), "feuille"));
const statements = (...blocks: string[]) => read(...blocks).exercises.map((e) => e.statement);

test("reads the main form, with the wording intact", () => {
  const statement = "### Contexte\n\n| a |  b |\n|---|---|\n| 1 | 2 |\n\n\n* Un  *point*\n\n---";
  const corrige = "### Corrigé instructeur — Exercice 1\n\nTrois.";
  expect(
    read(
      "# TD 4",
      "Lisez tout.",
      "## Exercice 1 — Tri (25 min)",
      statement,
      corrige,
      "## Exercice 2",
      "Suite.",
    ),
  ).toEqual({
    title: "TD 4",
    intro: "Lisez tout.",
    exercises: [
      { title: "Tri", minutes: 25, statement, corrige },
      { title: "Exercice 2", statement: "Suite.", corrige: "" },
    ],
    withheld: "",
  });
});

test.each([
  ["## Exercice 1 : Tri (8 pts)", { title: "Tri", points: 8 }],
  ["## 🧪 Exercice n° 1. Tri (1 h 30, 2,5 points)", { title: "Tri", minutes: 90, points: 2.5 }],
  ["### **Exercise 1 - Sort** [~20\u00a0minutes]", { title: "Sort", minutes: 20 }],
  ["## Exercice 1 (10 min)", { title: "Exercice 1", minutes: 10 }],
  ["## Exercice 1 — Tri (facile, 15-20 mn)", { title: "Tri (facile)", minutes: 20 }],
  ["## Exercice 1 — Livraison en 24 h", { title: "Livraison en 24 h", minutes: undefined }],
  ["## Exercice 1 — Correction d’un texte", { title: "Correction d’un texte" }],
  ["## Exercice 1 — Tri <!-- par tas -->", { title: "Tri" }],
  ["## Exercice 1 — Tri\n**Durée :** 40 min", { title: "Tri", minutes: 40 }],
  ["## Exercice 1 — Tri\n**Durée 2H.**", { title: "Tri", minutes: 120 }],
  ['## Exercice 1 (4 points): {id="un"}', { title: "Exercice 1", points: 4 }],
  ["Exercice 1 — Tri\n----", { title: "Tri", statement: "Texte." }],
  ["**Exercice 1 : Tri** (5 min)", { title: "Tri", minutes: 5 }],
  ['!!! example "Exercice 1 - Tri"', { title: "Tri" }],
  ['??? question "Practice problem 1: Sort"', { title: "Sort" }],
])("takes the title and figures of %j", (heading, expected) => {
  const [exercise] = read("# TD", heading, "Texte.").exercises;
  expect(exercise).toMatchObject(expected);
  expect(exercise?.statement).toContain("Texte.");
});

test.each([
  [["# Corrigés", "## Exercice 1", "un", "## Exercice 2", "deux"]],
  [["## Annexe — solutions", "### Exercice 2 — B", "deux", "### Exercice 1 — A", "un"]],
  [["## Corrigé", "## Exercice 1", "un", "## Exercice 2", "deux"]],
  [["## Réponses", "**Exercice 1.** un", "**Exercice 2.** deux"]],
  [["## Solutions", "- Ex. 1 : un\n- Ex. 2 : deux"]],
  [["## Answer key", "### 1. A", "un", "### 2. B", "deux"]],
  [["## Corrigé de l’exercice 1", "un", "## Exercice 2 — Correction", "deux"]],
  [
    [
      "<details><summary>Solution de l’exercice 1</summary>un</details>",
      "<details><summary>Solution de l’exercice 2</summary>deux</details>",
    ],
  ],
])("gives each exercise its share of the annex %j", (annex) => {
  const { exercises } = read(
    "# TD",
    "## Exercice 1 — A",
    "Q1",
    "## Exercice 2 — B",
    "Q2",
    ...annex,
  );
  expect(exercises.map((e) => e.statement)).toEqual(["Q1", "Q2"]);
  expect(exercises.map((e) => e.corrige.match(/\bun\b|deux/g))).toEqual([["un"], ["deux"]]);
});

test.each([
  [["## Réponses", "1. un\n2. deux"]],
  [["## Annexe", "un, deux"]],
  [["## Exercice 1", "un", "## Exercice 2", "deux"]],
  [['??? note "Exercice 1"', "    un", '??? note "Exercice 2"', "    deux"]],
  [["**Exercice 1**", "un", "**Exercice 2**", "deux"]],
])(
  "withholds the doubtful annex %j, so that one unlock cannot reveal another exercise",
  (annex) => {
    const sheet = read("## Exercice 1", "Q1", "## Exercice 2", "Q2", ...annex);
    expect(sheet.exercises).toMatchObject([
      { statement: "Q1", corrige: "" },
      { statement: "Q2", corrige: "" },
    ]);
    expect(sheet.withheld).toMatch(/un.*deux/s);
  },
);

test.each([
  "Q ?\n\nRéponse :",
  "Q ?\n\n### Réponse",
  "1. Q ?\n\n   **Réponse :**\n\n2. R.\n\n   **Réponse :**",
  "**Q1.** Calculez.\n\n**Réponse :**\n\n**Q2.** Dessinez.\n\n**Réponse :** _à compléter_",
  "Q ?\n\n**Réponse :**\n\n```\n\n```\n\n### Pour aller plus loin\n\nLisez.",
  "Q ?\n\n> Réponse : ……",
])("keeps the empty answer of %j in the statement", (statement) => {
  expect(statements("## Exercice 1", statement, "## Exercice 2", statement)).toEqual([
    statement,
    statement,
  ]);
});

test.each([
  ["- [ ] a\n- [X] b", "- [ ] a\n- [ ] b"],
  ["1. [x] a\n2. [ ] b", "1. [ ] a\n2. [ ] b"],
  ["[x] Vrai [ ] Faux", "[ ] Vrai [ ] Faux"],
  ["a. [+] un\nb. [ ] deux", "a. [ ] un\nb. [ ] deux"],
  ["Lequel ?\n- un\n- **deux**", "Lequel ?\n- un\n- deux"],
  ["☐ a ☑ b", "☐ a ☐ b"],
  ["- ❌ a\n- ✅ b", "- a\n- b"],
  ["- a\n- b *(bonne réponse)*", "- a\n- b"],
  ["a) un\nb) **deux**", "a) un\nb) deux"],
  ["| Q | Vrai | Faux |\n|-|-|-|\n| a | X | |", "| Q | Vrai | Faux |\n|-|-|-|\n| a | | |"],
])("shows every option of %j, unmarked", (marked, blank) => {
  expect(read("## Exercice 1", marked).exercises).toMatchObject([
    { statement: blank, corrige: marked },
  ]);
});

test("a fence with no end does not carry the corrigé into the statement", () => {
  for (const corrige of ["secret", "secret\n\n```js\nsecret\n```", "secret\n\n```\nsecret\n```"]) {
    const found = statements(
      "## Exercice 1",
      "```js\nf()",
      "### Corrigé",
      corrige,
      "## Exercice 2",
      "Q2",
    );
    expect(found).toEqual(["```js\nf()", "Q2"]);
  }
});

test("finds exercises in sheets that do not use the word", () => {
  expect(
    statements("# TD", "## Question 1", "A", "### Réponse", "x", "## Question 2", "B"),
  ).toEqual(["A", "B"]);
  expect(
    statements(
      "# TD",
      "## Tri",
      "A",
      "## Corrigé",
      "x",
      "## Détail",
      "x",
      "## Tas",
      "B",
      "## Corrigé",
      "x",
    ),
  ).toEqual(["A", "B"]);
  expect(statements("Calculez.", "**Solution :** x")).toEqual(["Calculez."]);
  expect(statements("**Exercice 1.** A.", "Réponse : x", "**Exercice 2.** B.")).toEqual([
    "**Exercice 1.** A.",
    "**Exercice 2.** B.",
  ]);
});

test("numbers may start again in each part", () => {
  const exercise = ["### Exercice 1", "Q", "#### Corrigé", "x"];
  expect(statements("# TD", "## Partie A", ...exercise, "## Partie B", ...exercise)).toEqual([
    "Q",
    "## Partie B\n\nQ",
  ]);
});

test("the preamble of a part goes to its first exercise, unless it may continue a corrigé", () => {
  const sheet = (first: string) =>
    statements(
      "# TD",
      first,
      "### Exercice 1",
      "A",
      "#### Corrigé",
      "x",
      "## II. Tas",
      "B",
      "### Exercice 2",
      "C",
    );
  expect(sheet("## I. Tri")).toEqual(["A", "## II. Tas\n\nB\n\nC"]);
  expect(sheet("Lisez.")).toEqual(["A", "C"]);
});

test("headings that follow the only answer of a sheet are not new exercises", () => {
  expect(
    statements("# TD", "## Tri", "A", "## Tas", "B", "## Réponse", "x", "## Détail", "x"),
  ).toEqual(["A", "B"]);
});

test("MyST and Quarto exercises are found", () => {
  const myst = "```{exercise}\nA\n```";
  const quarto = "::: {#exr-tri}\nB\n:::";
  expect(statements("# TD", myst, "```{solution}\nx\n```", myst, quarto)).toEqual([
    myst,
    myst,
    quarto,
  ]);
});

test("an annex that goes through the parts again is not read as new exercises", () => {
  const parts = (text: string) => [
    "# Partie A",
    "## Exercice 1",
    text,
    "# Partie B",
    "## Exercice 1",
    text,
  ];
  expect(statements("# TD", ...parts("Q"), "# Corrigés", ...parts("x"))).toEqual([
    "Q",
    "# Partie B\n\nQ",
  ]);
});

test("notes for the instructor in the introduction do not swallow the exercises", () => {
  const sheet = read(
    "# TD",
    "## Notes pour l’enseignant",
    "x",
    "## Exercices",
    "### Exercice 1",
    "Q",
  );
  expect(sheet).toMatchObject({ intro: "## Exercices", exercises: [{ statement: "Q" }] });
});

test("a faint doubt is lifted only by a real corrigé further down", () => {
  const statement = "### Analyse de la réponse\n\n**Incident 2, une réponse inventée.** Q";
  expect(statements("## Exercice 1", statement, "### Corrigé", "x")).toEqual([statement]);
  expect(statements("## Exercice 1", statement)).toEqual([""]);
  for (const doubtful of ["### Attendu\n\nUn schéma.", "Pourquoi ?\n→ Trois lignes."]) {
    expect(statements("## Exercice 1", doubtful, "### Corrigé", "x")).toEqual([doubtful]);
  }
});

test("a lone letter under the options is withheld", () => {
  expect(statements("## Exercice 1", "a) un\nb) deux\nb")).toEqual(["a) un\nb) deux"]);
});

test("the shipped modules, written as one sheet, come back word for word", () => {
  for (const folder of moduleFolders().values()) {
    const content = readModule(folder).content!;
    const exercises = content.public.exercises.map(({ id, title, statement }, index) => {
      const deeper = (text: string) => text.replace(/^(?=#+ )/gm, "#").trim();
      const corrige = `### Corrigé instructeur — Exercice ${index + 1}\n\n${deeper(content.private.exercises[id]!.corrige)}`;
      return { title, statement: deeper(statement), corrige };
    });
    const blocks = exercises.flatMap((e, index) => [
      `## Exercice ${index + 1} — ${e.title}`,
      e.statement,
      e.corrige,
    ]);
    const intro = content.public.intro.trim();
    expect(read("# Feuille", intro, ...blocks)).toEqual({
      title: "Feuille",
      intro,
      exercises,
      withheld: "",
    });
  }
});

test("a lone corrigé between exercises, or a « suite », hides no statement", () => {
  expect(
    statements("## Exercice A", "A", "## Exercice B", "B", "## Corrigé", "x", "## Exercice C", "C"),
  ).toEqual(["A", "B", "C"]);
  expect(statements("## Exercice 1", "A", "## Exercice 1 (suite)", "B")).toEqual([
    "A\n\n## Exercice 1 (suite)\n\nB",
  ]);
});

test("a file that is only an answer key shows nothing", () => {
  expect(statements("# TP 2 — Corrigé", "## Exercice 1", "42")).toEqual([""]);
  expect(read("# Correction du TP Docker", "41", "## Exercice 1", "42")).toMatchObject({
    intro: "",
    exercises: [{ statement: "" }],
  });
  expect(statements("# Exercices corrigés", "## Exercice 1", "Q")).toEqual(["Q"]);
});

test("front matter gives the title and stays private", () => {
  const sheet = read('---\ntitle: "TD 1"\nanswer: 42\n---', "## Exercice 1", "Q");
  expect(sheet).toMatchObject({
    title: "TD 1",
    intro: "",
    withheld: expect.stringContaining("42"),
  });
});

test("the title is found in TOML front matter, or under a letterhead", () => {
  expect(read("+++\ntitle = 'TD 1'\n+++", "## Exercice 1", "Q").title).toBe("TD 1");
  expect(read("## Master 1", "# TD 1", "## Exercice 1", "Q").title).toBe("TD 1");
});

test("announced points become a rubric out of exactly 20", () => {
  const [exercise] = readSheet(
    "## Exercice 1\n1. (1 pt) Lire\n2. Trier **(1 pt)**\n3. Dire (1 point)",
    "",
  ).exercises;
  expect(exercise?.items.map(({ label, points }) => [label, points])).toEqual([
    ["1. Lire", 667],
    ["2. Trier", 666],
    ["3. Dire", 667],
  ]);
});

test("refuses what is not a sheet, and names the cause", () => {
  expect(() => read(" ")).toThrow(/vide/);
  expect(() => read('{ "cells": [] }')).toThrow(/pas du Markdown/);
  expect(() => read("PK\u0003\u0004\0")).toThrow(/pas du Markdown/);
});
