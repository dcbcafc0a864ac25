import { expect, test } from "vitest";
import type { FormPart } from "@/domain/content/fields";
import { choiceSlides } from "@/domain/restitution/choice-charts";
import { corrigeSections } from "@/domain/restitution/corrige-sections";
import { failedCheckSlides } from "@/domain/restitution/failed-checks";
import type { Slide } from "@/domain/restitution/slides";
import { withoutNames } from "@/domain/restitution/stars";
import { answerWith, levels, parts, patterns } from "../answers/form";

const exerciseOf = (form: FormPart[]) => ({ id: "x", title: "X", statement: "", parts: form });
const chartsOf = (slides: Slide[]) =>
  slides
    .flatMap((slide) => (slide.kind === "charts" ? slide.charts : []))
    .map(({ title, total, bars }) => [
      title,
      total,
      bars.map(({ label, count }) => `${label} ${count}`),
    ]);

test("a choice left behind in a row that is gone is not counted, and rows keep the form's order", () => {
  const copy = (cell: string, trigger: string, pattern: string) =>
    answerWith({
      texts: { [`matrice/${cell.replace(".", "/")}`]: trigger },
      choices: { [`patterns/${cell}/pattern`]: [pattern] },
    });
  const copies = [
    copy("retrait.risque", "Gros montant", "file"),
    copy("retrait.risque", "Montant", "pause"),
    copy("retrait.risque", "Sans objet", "pause"),
    copy("questions.confiance", "Doute", "file"),
    copy("questions.risque", "Doute", "option inventée"),
  ];
  expect(chartsOf(choiceSlides(exerciseOf(parts), copies))).toEqual([
    ["Questions · Confiance", 1, ["Pause 0", "File 1"]],
    ["Retrait · Risque", 2, ["Pause 1", "File 1"]],
  ]);
});

test("where students add the rows, a copy counts once for each option it used", () => {
  const form = [{ id: "p", title: "P", fields: [{ ...levels, columns: patterns.columns }] }];
  const choices = { "niveaux/a/pattern": ["file"], "niveaux/b/pattern": ["file", "pause"] };
  const copies = [["a", "b"], ["a"], []].map((niveaux) =>
    answerWith({ rows: { niveaux }, choices }),
  );
  expect(chartsOf(choiceSlides(exerciseOf(form), copies))).toEqual([
    ["Pattern", 2, ["Pause 1", "File 2"]],
  ]);
});

test("the most failed checks leave out advice, and count apart what does not compile", () => {
  const check = (id: string, passed: boolean, criterion = "retry") => ({
    id,
    title: id,
    passed,
    criterion,
  });
  const slides = failedCheckSlides("x", [
    {
      status: "graded",
      checks: [check("a", false), check("b", false), check("c", false, "advice")],
    },
    { status: "graded", checks: [check("a", true), check("b", false)] },
    { status: "compile_error", checks: [check("a", false), check("b", false)] },
  ]);
  expect(chartsOf(slides)).toEqual([
    ["Copies en échec", 3, ["b 2", "a 1", "Le code ne compile pas 1"]],
  ]);
});

test("a corrigé is cut at its ## headings, and not inside code", () => {
  const second = "## Deux\n\n```sh\n## commentaire\n```\n\n### Détail";
  expect(corrigeSections(`Avant\n\n## Un\n\nTexte\n\n${second}\n`)).toEqual([
    "Avant",
    "## Un\n\nTexte",
    second,
  ]);
  expect(corrigeSections("Sans titre")).toEqual(["Sans titre"]);
  expect(corrigeSections("## Un\n\n[lien]\n\n## Deux\n\n[lien]: /a")[0]).toContain("[lien]: /a");
});

test("authors' names are taken out of what is projected, and ordinary words stay", () => {
  const authors = [{ firstName: "Anne-Émilie", lastName: "Petit" }];
  expect(withoutNames("// Emilie PETIT, Anne : un petit délai, Annexe", authors)).toBe(
    "// … …, … : un petit délai, Annexe",
  );
});
