import { expect, test } from "vitest";
import { renderMarkdown } from "@/domain/markdown";
import { readable } from "@/domain/sheets/readable";
import { CLOSED_ANSWERS, OPEN_ANSWERS, PLAIN_PASSAGES } from "./forms";

const shown = (markdown: string) => renderMarkdown(readable(markdown));

test.each([...CLOSED_ANSWERS, ...OPEN_ANSWERS, ...PLAIN_PASSAGES])(
  "no word of %j is lost on the screen",
  (form) => {
    const count = (text: string) => text.match(/SECRET|PUBLIC/g)?.length;
    expect(count(shown(form))).toBe(count(form));
  },
);

test("an admonition's content is Markdown again, and not code", () => {
  expect(shown('??? success "Correction"\n    Un *mot*.\n\n    ```\n      f()\n    ```')).toBe(
    '<p><strong>Correction</strong></p>\n<p>Un <em>mot</em>.</p>\n<pre tabindex="0"><code>  f()\n</code></pre>',
  );
});

test("scripts and images stay inert", () => {
  const html = shown(
    "<script>alert(1)</script>\n\n<img src=x onerror=alert(1)> ![plan](http://a.test/p.png) [a](javascript:alert(1))",
  );
  expect(html).not.toMatch(/<script|<img|javascript:/);
  expect(html).toContain("alert(1)");
});
