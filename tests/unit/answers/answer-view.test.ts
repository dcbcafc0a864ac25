import fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { AnswerView } from "@/components/answers/answer-view";
import { linesOf } from "@/components/answers/code-lines";
import { answerWith, parts } from "./form";

const code = { starter: "", typings: {}, runsIn: "browser" as const };

test("markup stays text in every kind of field", () => {
  const text = "<script>alert(1)</script> [lien](javascript:alert(1))";
  const texts = { code: text, "matrice/retrait/risque": text, schema: text, remarque: text };
  const html = renderToStaticMarkup(
    createElement(AnswerView, { exercise: { parts, code }, answer: answerWith({ texts }) }),
  );
  expect(html).not.toMatch(/<script|<a /);
  for (const key of Object.keys(texts)) expect(html).toContain(`data-answer-key="${key}"`);
});

test("highlighted code keeps every character, blank lines and long comments included", () => {
  const source = "/* a\n\n b */\n\n\tconst x = `1\n${2}`;\n";
  const html = renderToStaticMarkup(
    createElement(AnswerView, {
      exercise: { parts, code },
      answer: answerWith({ texts: { code: source } }),
      partId: "code",
    }),
  );
  expect(html.replace(/<[^>]+>/g, "")).toBe(source);
  expect(html).toContain("hljs-keyword");
});

test("code that does not parse is still cut into its own lines", () => {
  const bits = [..."\"'`/\\*[]{}.<#@ \r\n\u2028é1".split(""), "😀", "${", "//", "const", "\ud800"];
  const sources = fc.array(fc.constantFrom(...bits), { size: "medium" }).map((all) => all.join(""));
  const property = fc.property(sources, (source) => {
    const lines = linesOf(source).map((line) => line.map(({ text }) => text).join(""));
    expect(lines).toEqual(source.match(/[^\n]*\n|[^\n]+/g) ?? []);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a method named like a keyword is not coloured as one", () => {
  const [line = []] = linesOf("await run(...new Set()).catch(log)");
  const keywords = line.filter(({ className }) => className === "hljs-keyword");
  expect(keywords.map(({ text }) => text)).toEqual(["await", "new"]);
});
