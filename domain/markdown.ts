import { LRUCache } from "lru-cache";
import rehypeHighlight from "rehype-highlight";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { footnoteLabel: "Notes", footnoteBackLabel: "Retour au texte" })
  .use(rehypeSanitize)
  .use(rehypeHighlight, { plainText: ["mermaid"] })
  .use(rehypeStringify);

// A whole class reads the same few statements.
const rendered = new LRUCache<string, string>({
  maxSize: 8_000_000,
  sizeCalculation: (html, markdown) => html.length + markdown.length + 1,
  memoMethod: (markdown) =>
    String(processor.processSync(markdown))
      // What scrolls sideways must be reachable by keyboard.
      .replaceAll(/<(pre|table)>/g, '<$1 tabindex="0">'),
});

/** Sanitised HTML. Too heavy for the browser: call it on the server. */
export function renderMarkdown(markdown: string): string {
  return rendered.memo(markdown);
}
