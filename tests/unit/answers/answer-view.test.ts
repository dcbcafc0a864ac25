import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { AnswerView } from "@/components/answers/answer-view";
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
