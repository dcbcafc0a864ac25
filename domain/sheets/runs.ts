import type { Label } from "./labels";
import { isBlank, type Line, type Secret } from "./lines";
import { LABEL_DEPTH } from "./openings";
import { hasCorrigeBelow, type OutlinedLine } from "./outline";
import {
  asksAQuestion,
  givesAnInstruction,
  isPlaceholder,
  namesAStatement,
  wordsOf,
} from "./vocabulary";

/** Private text with no closing syntax. It runs on until a line surely belongs to a statement. */
export interface Run {
  secret: Secret;
  /** Of the heading that started it. */
  depth: number;
  /** The index of its last line, when it sits in a list item or a quote and ends with it. */
  last?: number;
  /** It gathers the answers of several exercises. */
  isAnnex?: boolean;
  /** Its label had the answer on the same line. */
  isBrief?: boolean;
}

export const doubt = (reason: string): Secret => ({ verdict: "doubtful", reason });

export function runFrom(line: Line, secret: Secret, rest: Partial<Run> = {}): Run {
  return { secret, depth: line.depth || LABEL_DEPTH, ...rest };
}

export function labelledRun(lines: Line[], line: Line, label: Label): Run {
  const reason = `Annoncé par « ${label.text.trim().slice(0, 60)} »`;
  const isBrief = !isPlaceholder(label.after);
  const last = line.container?.last;
  const tail = lines.slice(line.index, (last ?? line.index) + 1).findLast((next) => !isBlank(next));
  // A label alone in its quote, or a final colon, announces what comes after the quote.
  const spillsOver = (tail === line && !isBrief) || /:[\s*_]*$/.test(tail?.shown ?? "");
  return runFrom(
    line,
    { verdict: label.verdict, reason },
    { isBrief, last: spillsOver ? undefined : last },
  );
}

const EXPLAINS = /^(?:explication|explanation|justification|pourquoi|en effet|raison)\b/;
const ANNEX = /^(?:\d+ )?(?:annexes?|appendix|appendice)\b(?: [a-z\d]\b)?(.*)/;
const SPOILER_QUOTE =
  /^\s*>\s*(?:!(?!\[)|\[!\w+\]-|\[!(?:success|check|done|spoiler)\]|✅|✔|🔑|🔒)/i;
const INVITES_A_REPLY = /(?:\?|r[ée]ponse.{0,12}:)[\s*_.…]*(?:\(.{1,12}\))?[*_]*$/i;
const INTRODUCES_A_QUOTE = /\b(?:suivante?s?|ci-dessous|citation|following|below)\b/;

const INITIAL = /^[\s>*_+-]*A\d*[\s*_]*:/;
const FRENCH_INITIAL = /^[\s>*_+-]*R\d*[\s*_]*[:.)]/;
const SECOND_ITEM = /^[\s>*_+-]*B\d*[\s*_]*:/;
const REPLY_SIGN =
  /^[\s>*_+-]*(?:(?:R[ée]sultat|Explication|Result|Explanation)[\s*_]*:|[→⇒➡➔➜👉✅✔]|[=-]>|<(?:font|span)\b[^<>]*color[^<>]*>)/u;
const LETTERED_OPTION = /^[\s*+-]*\(?[b-h][.)]\s/i;

/** `**A:** 42` with no `B:` to follow, a letter under options, or « → 42 » under a question. */
function isAReply(lines: OutlinedLine[], line: Line, previous: Line): boolean {
  const { shown, index } = line;
  if (LETTERED_OPTION.test(previous.shown) && /^[\s>*_=→-]*[a-h][\s*_]*$/i.test(shown)) return true;
  const isAsked = asksAQuestion(previous.shown);
  if (isAsked && FRENCH_INITIAL.test(shown)) return true;
  const isInitial =
    INITIAL.test(shown) &&
    (isAsked || /^\W*Q\d*\W*:/.test(previous.shown) || /^[\s>]*\*\*/.test(shown)) &&
    !lines.slice(index + 1, index + 8).some((next) => SECOND_ITEM.test(next.shown));
  if (isInitial || !isAsked || !REPLY_SIGN.test(shown)) return isInitial;
  const reply = shown.replace(REPLY_SIGN, "").slice(0, 200);
  const goesOnAsking = givesAnInstruction(reply) || namesAStatement(reply) || asksAQuestion(shown);
  return !goesOnAsking && !isPlaceholder(reply) && !hasCorrigeBelow(lines, line);
}

/** A passage that no word marks as an answer, but that stands where answers do. */
export function unlabelledRun(lines: OutlinedLine[], line: Line, previous: Line): Run | undefined {
  const isQuote = (text: Line): boolean => /^\s*>/.test(text.raw);
  const answer = previous.hidden ?? previous.cut;
  const followsQuotedAnswer = answer?.verdict === "answer" && isQuote(previous);
  if (line.code) {
    return followsQuotedAnswer && line.fenceEnd
      ? runFrom(line, answer, { last: line.fenceEnd })
      : undefined;
  }

  const start = line.shown.slice(0, 100);
  if (line.depth) {
    const annex = ANNEX.exec(wordsOf(start));
    if (annex && !namesAStatement(annex[1]!))
      return runFrom(line, doubt("Annexe"), { isAnnex: true });
  }
  const last = line.container?.last;
  if (answer && EXPLAINS.test(wordsOf(start)) && !asksAQuestion(line.shown)) {
    return runFrom(line, answer, { last });
  }
  if (!line.depth && isAReply(lines, line, previous)) {
    return runFrom(line, doubt("Suit une question"), { last, isBrief: true });
  }

  if (!isQuote(line) || line.container?.first !== line.index) return undefined;
  const question = previous.shown.slice(-200);
  const isExpected =
    followsQuotedAnswer ||
    Boolean(previous.cut) ||
    (INVITES_A_REPLY.test(question) && !INTRODUCES_A_QUOTE.test(question));
  const isAside =
    namesAStatement(start) || /^[\s>*_]*[«“"⚠💡]/u.test(start) || isPlaceholder(start);
  if (!SPOILER_QUOTE.test(start) && (!isExpected || isAside || asksAQuestion(line.shown)))
    return undefined;
  return runFrom(line, doubt("Citation placée comme une réponse"), { last });
}
