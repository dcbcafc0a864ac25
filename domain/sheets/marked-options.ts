import { cut, isBlank, type Line, type Secret } from "./lines";
import { asksAQuestion } from "./vocabulary";

const TICKED: Secret = { verdict: "answer", reason: "Bonne réponse cochée ou signalée" };

const OPTION = /^[\s>]*(?:[-*+]\s|\d+[.)]\s|(?:\*\*)?\(?[a-hA-H][.)]|[☐☑☒✅❌]|\[[ xX]\])/u;
/** An option of a multiple choice, up to its text: it has a box or a letter. */
const CHOICE = /^[\s>*+-]*(?:\[[ xX]\]|\(?[a-hA-H][.)])\s*/;
const TICK =
  /(?<=^[\s>]*(?:(?:[-*+]|\d+[.)]|[a-hA-H][.)])\s+){0,3})(?:\[\s?[xXvV+✓✔✅*]\s?\]|\([xX*]\))(?!\()/u;
const SIGN = /[✅✔✓❌✗✘✖]\ufe0f?|:(?:white_check_mark|heavy_check_mark|x):/u;
const REMARK =
  /\s?[*_]{0,2}(?:\(|←|⬅|👈|<--?|→|[—–]\s)\ufe0f?\s?[*_]{0,2}(?:(?:la )?(?:bonne|mauvaise) r[ée]ponse|r[ée]ponse(?: correcte| attendue)?[*_]*(?:\)|$)|(?:in)?correcte?\b|(?:vrai|faux)[*_]*\)).*/iu;
const EXPLANATION = /(?<=[\p{L}\d*`.])\s(?:[—–→]\s|[*_]?\().*/u;
const VERDICT = /(?<=[.?→]\s)\*\*(?:vrai|faux)\.?\*\*(?!\s*(?:ou|\/|\*\*)).*/i;
const POINTER = /\s(?:⬅|👈|←(?=\s*\p{L}{3})).*/u;
const ALL_BOLD = /^[\s>+-]*(?:\* )?(?:\[.\] )?(?:\w[.)] )?\*\*[^*]+\*\*[^\p{L}\d]*$/u;

/** Leaves students every option, without what tells the right one. */
export function blankMarkedOptions(lines: Line[]): void {
  let options: Line[] = [];
  let isAsked = false;
  for (const line of lines) {
    if (line.code === "sure" || line.hidden || isBlank(line)) continue;
    cut(line, withoutInlineTicks(line.shown), TICKED);
    if (OPTION.test(line.shown)) options.push(line);
    else {
      if (options.length > 0) blankList(options, isAsked);
      options = [];
      isAsked = asksAQuestion(line.shown);
    }
  }
  blankList(options, isAsked);
}

function withoutInlineTicks(text: string): string {
  const unticked = text
    .replace(/[☑☒]\ufe0f?/gu, "☐")
    .replace(/(<input\b[^<>]*?)\schecked(?:="\w*")?/g, "$1");
  return unticked.includes("[ ]") ? unticked.replace(/\[[xX]\](?!\()/g, "[ ]") : unticked;
}

/** What every option has is decoration. What only some have gives the answer away. */
function blankList(options: Line[], isAsked: boolean): void {
  // Right under a question, bare bullets are choices too.
  const isChoice = (text: string): boolean =>
    CHOICE.test(text) || (isAsked && /^[-*+] /.test(text));
  const choices = options.map((line) => line.shown).filter(isChoice);
  const unticked = choices.filter((text) => text.includes("[ ]"));
  const signsDiffer = new Set(options.map((line) => SIGN.exec(line.shown)?.[0])).size > 1;
  const boldDiffers = !choices.every((text) => ALL_BOLD.test(text));
  const onlyTicksExplain = unticked.length > 0 && !unticked.some((text) => EXPLANATION.test(text));

  for (const line of options) {
    let shown = line.shown.replace(REMARK, "").replace(VERDICT, "");
    if (onlyTicksExplain && TICK.test(shown)) shown = shown.replace(EXPLANATION, "");
    shown = shown.replace(TICK, (tick) => (tick.startsWith("(") ? "( )" : "[ ]"));
    if (signsDiffer) shown = withoutSign(shown);
    if (CHOICE.test(shown)) shown = shown.replace(POINTER, "");
    if (isChoice(shown) && boldDiffers && ALL_BOLD.test(shown)) shown = shown.replaceAll("**", "");
    cut(line, shown, TICKED);
  }
}

/** What follows a sign at the end of an option explains it, and goes with it. */
function withoutSign(option: string): string {
  const sign = SIGN.exec(option);
  if (!sign) return option;
  const before = option.slice(0, sign.index);
  const leadsTheOption = /^[\s>*+-]*(?:\[.\]\s*|\(?\w[.)][\s*]*)?$/.test(before);
  return leadsTheOption
    ? before + option.slice(sign.index + sign[0].length).trimStart()
    : before.trimEnd();
}
