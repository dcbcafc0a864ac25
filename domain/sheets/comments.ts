import type { Enclosure } from "./paired-markup";
import { judgeMarkup, judgeTitle, namesAnAnswer } from "./vocabulary";

/** Each dialect's end, by the first two characters of its start. */
const COMMENT_ENDS: Record<string, RegExp> = {
  "<!": /--!?>/g,
  "{#": /#\}/g,
  "{/": /\*\/\}/g,
  "%%": /%%/g,
  "{{": /\)\s*\}\}/g,
};
const COMMENT_START =
  /<!--|\{#(?=\s)|\{\/\*|%%(?=\s|\p{Lu})|\{\{\s*(?<macro>\w+)\(|^\[(?:\/\/|comment|_\w*)\]:/gmu;

/**
 * Comments of every dialect, and macros such as `{{ correction(…) }}`. A comment that is only a
 * label, as in `<!-- solution -->`, also covers what follows it, up to a comment that ends it.
 */
export function commentEnclosures(source: string, prose: string): Enclosure[] {
  const enclosures: Enclosure[] = [];
  const exhausted = new Set<RegExp>();
  let labelled: Enclosure | undefined;
  let readUpTo = 0;
  for (const { 0: opening, index: start, groups } of prose.matchAll(COMMENT_START)) {
    const macro = groups?.macro;
    if (start < readUpTo || (macro && !judgeMarkup(macro))) continue;
    const closing = COMMENT_ENDS[opening.slice(0, 2)] ?? /$/gm;
    closing.lastIndex = start + opening.length;
    if (!exhausted.has(closing) && !closing.test(source)) exhausted.add(closing);
    const end = exhausted.has(closing) ? undefined : closing.lastIndex;
    const text = source
      .slice(start + opening.length, Math.min(end ?? Infinity, start + 200))
      .replace(/[<>_-]/g, " ")
      .trim();
    const isAnswer = macro ?? judgeTitle(text.split(/[:\n]/)[0]!) === "answer";
    const enclosure: Enclosure = {
      start,
      end,
      secret: { verdict: isAnswer ? "answer" : "doubtful", reason: "Commentaire ou macro" },
    };
    enclosures.push(enclosure);
    readUpTo = end ?? start;

    if (macro || text.length > 60 || text.includes("\n")) continue;
    if (/^\/|\b(?:end|fin|stop)\b/i.test(text)) {
      if (!labelled || !judgeMarkup(text)) continue;
      labelled.end = end;
      labelled = undefined;
    } else if (judgeMarkup(text)) {
      if (announcesAnAnswer(text)) enclosure.end = undefined;
      labelled = enclosure;
    }
  }
  return enclosures;
}

/** `<!-- Solution -->` announces an answer, whereas `<!-- Réponse : B -->` is one. */
function announcesAnAnswer(comment: string): boolean {
  const label = comment.replace(/:\s*(?:start|begin|d[ée]but)?$/i, "");
  const givesAValue = /[:=]|(?<!ex\w*|question)\s(?:\d+|[a-z])$/i.test(label);
  return !givesAValue && namesAnAnswer(label);
}
