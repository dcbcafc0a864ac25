import { cut, isBlank, type Line, type Secret } from "./lines";
import { isPlaceholder, judgeTitle, wordsOf } from "./vocabulary";

const TICKED: Secret = { verdict: "answer", reason: "Bonne réponse cochée ou signalée" };
const IN_TABLE: Secret = { verdict: "answer", reason: "Réponses dans un tableau" };

const OPTION = /^[\s>]*(?:[-*+]\s|\d+[.)]\s|(?:\*\*)?\(?[a-hA-H][.)]|[☐☑☒✅❌]|\[[ xX]\])/u;
const BOX = /^([\s>]*(?:(?:[-*+]|\d+[.)]|[a-hA-H][.)])\s+)*)(?:\[\s?[xX✓✔*]\s?\]|\([xX*]\))(?!\()/u;
const SIGN = /[✅✔✓❌✗✘✖]\ufe0f?|:(?:white_check_mark|heavy_check_mark|x):/u;
const REMARK =
  /\s*[*_]*(?:\(|←|⬅|👈|<-+|→|[—–]\s)\ufe0f?\s*[*_]*(?:(?:la )?(?:bonne|mauvaise) r[ée]ponse|r[ée]ponse(?: correcte| attendue)?[*_]*(?:\)|$)|(?:in)?correcte?\b(?: answer)?|vrai[*_]*\)|faux[*_]*\)).*/iu;
const EXPLANATION = /\s+(?:[—–←→]\s|[*_]?\().*/;

/** Leaves students every option and every table, without what tells the right answer. */
export function blankMarkedOptions(lines: Line[]): void {
  const prose = lines.filter((line) => line.code !== "sure" && !line.hidden);
  for (const options of runsOf(prose, (line) => OPTION.test(line.shown), isBlank)) {
    blankOptions(options);
  }
  for (const rows of runsOf(
    prose,
    (line) => line.shown.includes("|"),
    () => false,
  )) {
    blankTable(rows);
  }
  for (const line of prose) {
    const unticked = line.shown
      .replace(/[☑☒]\ufe0f?/gu, "☐")
      .replace(/(<input\b[^<>]*?)\schecked(?:="\w*")?/g, "$1");
    cut(
      line,
      /\[ \]/.test(unticked) ? unticked.replace(/\[[xX]\](?!\()/g, "[ ]") : unticked,
      TICKED,
    );
  }
}

function runsOf(
  lines: Line[],
  belongs: (line: Line) => boolean,
  isSkipped: (line: Line) => boolean,
): Line[][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (belongs(line)) runs.at(-1)!.push(line);
    else if (!isSkipped(line) && runs.at(-1)!.length > 0) runs.push([]);
  }
  return runs;
}

function blankOptions(options: Line[]): void {
  // A list that has the same sign on every line is decorated, not corrected.
  const signs = new Set(options.map((line) => SIGN.exec(line.shown)?.[0]));
  const choices = options.filter((line) =>
    /^[\s>*+-]*(?:\[[ xX]\]|\(?[a-hA-H][.)])/.test(line.shown),
  );
  const isBold = (line: Line): boolean =>
    /^[\s>+-]*(?:\* )?(?:\[.\] )?(?:\w[.)] )?\*\*[^*]+\*\*[^\p{L}\d]*$/u.test(line.shown);
  const boldChoices = new Set(choices.every(isBold) ? [] : choices.filter(isBold));
  const othersExplain = choices.some(
    (line) => !BOX.test(line.shown) && EXPLANATION.test(line.shown.slice(6)),
  );

  for (const line of options) {
    let shown = line.shown.replace(REMARK, "");
    if (BOX.test(shown)) {
      const [box = "", bullet] = BOX.exec(shown)!;
      const option = shown.slice(box.length);
      const blankBox = box.endsWith(")") ? "( )" : "[ ]";
      const hasRivals = choices.some((choice) => choice.shown.includes("[ ]"));
      shown =
        bullet +
        blankBox +
        (hasRivals && !othersExplain
          ? option
              .replace(/(?<=\S)/, "\0")
              .replace(new RegExp(`(?<=\0.*)${EXPLANATION.source}`), "")
              .replace("\0", "")
          : option);
    }
    if (signs.size > 1) shown = withoutSign(shown);
    if (boldChoices.has(line)) shown = shown.replaceAll("**", "");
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

function blankTable(rows: Line[]): void {
  const ruler = rows.findIndex((row) => /^[\s>|:-]+$/.test(row.shown) && row.shown.includes("-"));
  if (ruler < 1) return;
  const cellsOf = (row: Line): string[] => row.shown.split(/(?<!\\)\|/);
  const headsAnswers = (cell: string): boolean =>
    judgeTitle(cell) !== undefined ||
    /^(?:vrai|faux|true|false|v f|vrai (?:ou )?faux|correcte?)$/.test(wordsOf(cell));
  const header = cellsOf(rows[ruler - 1]!);
  const firstColumn = header.findIndex((cell) => !/^[\s>]*$/.test(cell));
  // A first column names the rows: « Solution | Coût » compares solutions, and answers nothing.
  const answers = header.map((cell, column) => column > firstColumn && headsAnswers(cell));
  const explains = header.map(
    (cell) =>
      answers.includes(true) && /^(?:justif|expli|expla|pourquoi|comment)/.test(wordsOf(cell)),
  );

  for (const row of rows.slice(ruler + 1)) {
    const cells = cellsOf(row);
    const name = cells.findIndex((cell) => cell.trim());
    const isAnswerRow = /^(?:bonnes? )?(?:reponse|solution|corrige|correction|answer)s?$/.test(
      wordsOf(cells[name] ?? ""),
    );
    const blanked = cells.map((cell, column) => {
      const isAnswer = answers[column] || explains[column] || (isAnswerRow && column > name);
      return isAnswer && !isPlaceholder(cell) ? " " : cell;
    });
    cut(row, blanked.join("|"), IN_TABLE);
  }
}
