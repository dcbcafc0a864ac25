import type { Secret } from "./lines";
import { judgeMarkup, judgeTitle, namesAStatement } from "./vocabulary";

/** A stretch of the source, as offsets. With no `end`, it runs on up to the next exercise. */
export interface Enclosure {
  start: number;
  end?: number;
  secret: Secret;
}

interface Tag {
  start: number;
  end: number;
  name: string;
  rest: string;
}

interface Syntax {
  /** Has the groups `name`, `rest` and, on a closing tag, `close`. */
  tag: RegExp;
  reason: string;
  /** Whether a block that names no answer is still too unusual to show. */
  distrusts(tag: Tag): boolean;
}

const isUnknownBlock = ({ name, rest }: Tag): boolean =>
  !/^(?:raw|highlight|tabs|for|code|math|katex|mermaid|figure|center|columns?)$/.test(name) &&
  !namesAStatement(name) &&
  !namesAStatement(rest.replace(/\w+=/g, ""));

const SYNTAXES: Syntax[] = [
  {
    tag: /<(?<close>\/)?(?<name>[a-z][\w.-]{0,40})(?<rest>(?:\s[^<>]{0,500})?\/?)>/gi,
    reason: "Bloc HTML replié ou masqué",
    distrusts: ({ name }) => /^(?:script|style|template|noscript|accordion\w*)$/.test(name),
  },
  {
    tag: /(?<!\{)\{%-?\s*(?<close>end_?)?(?<name>\w+)(?<rest>[^%]{0,500})%\}/g,
    reason: "Bloc de gabarit",
    distrusts: isUnknownBlock,
  },
  {
    tag: /\{\{(?:[<%]\s*|#|(?=\/))(?<close>\/)?\s*(?<name>[\w-]+)(?<rest>[^{}]{0,500})\}\}/g,
    reason: "Bloc de gabarit",
    distrusts: isUnknownBlock,
  },
  {
    tag: /\\(?:begin|(?<close>end))\{(?<name>\w+)\*?\}(?<rest>)/g,
    reason: "Environnement LaTeX",
    distrusts: ({ name }) => name === "comment",
  },
  {
    tag: /\[(?<close>\/)?(?<name>spoiler)(?<rest>[^\]]{0,100})\]/gi,
    reason: "Bloc « spoiler »",
    distrusts: () => true,
  },
  {
    tag: /^[ \t>]*(?<name>:{3}|\/{3})[:/]*[ \t]*(?:(?<close>$)|(?<rest>\S.*))/gm,
    reason: "Bloc « ::: »",
    distrusts: ({ rest }) =>
      !/^\W*(?:columns?|tabs?|tab-set|panel-tabset|code-group|center)\W*$/.test(rest) &&
      !rest.startsWith("{admonition}") &&
      (!namesAStatement(rest.replace(/callout-|admonition|tab(?:-item)?\b|[{}]/g, " ")) ||
        /^\W*notes\W*$/.test(rest)),
  },
];

/** HTML elements, template tags and `:::` blocks that hold an answer, or may. */
export function pairedEnclosures(prose: string): Enclosure[] {
  return SYNTAXES.flatMap((syntax) =>
    pairsOf(prose, syntax.tag).flatMap(({ tag, end }): Enclosure[] => {
      const isDetails = tag.name === "details";
      const title = end ? titleAfter(prose, tag) : "";
      const verdict =
        judgeTitle(title) === "answer" ? "answer" : judgeMarkup(`${tag.name} ${tag.rest} ${title}`);
      if (!verdict && !(syntax.distrusts(tag) && (end || tag.name === "if"))) return [];
      const secret = { verdict: verdict ?? "doubtful", reason: syntax.reason };
      if (end) return [{ start: tag.start, end, secret }];
      if (/^(?:img|input|iframe|include\w*)$/.test(tag.name) || tag.rest.endsWith("/")) {
        return [{ start: tag.start, end: tag.end, secret }];
      }
      // In mid-sentence, `List<Answer>` is no tag.
      const isAlone = /(?:^|\n)[\s>]*$/.test(prose.slice(Math.max(0, tag.start - 40), tag.start));
      return isAlone || isDetails ? [{ start: tag.start, secret }] : [];
    }),
  );
}

function pairsOf(prose: string, pattern: RegExp): { tag: Tag; end?: number }[] {
  const pairs: { tag: Tag; end?: number }[] = [];
  const open = new Map<string, typeof pairs>();
  for (const match of prose.matchAll(pattern)) {
    const name = match.groups!.name!.toLowerCase();
    const end = match.index + match[0].length;
    const stack = open.get(name) ?? [];
    open.set(name, stack);
    if (match.groups!.close !== undefined) {
      const pair = stack.pop();
      if (pair) pair.end = end;
    } else {
      const pair = { tag: { start: match.index, end, name, rest: match.groups!.rest ?? "" } };
      pairs.push(pair);
      if (!pair.tag.rest.endsWith("/")) stack.push(pair);
    }
  }
  return pairs;
}

/** The summary of a `<details>`, or the title or class that a `:::` block starts with. */
function titleAfter(prose: string, { name, end }: Tag): string {
  const title =
    name === ":::"
      ? /^\s*(#.*|(?::\w+:.*\s*)+|\*\*[^*:]{1,30})/
      : /^\s*<summary[^>]*>(.*?)<\/summary>/is;
  return title.exec(prose.slice(end, end + 400))?.[1] ?? "";
}
