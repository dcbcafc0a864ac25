import { cut, type Line, type Secret } from "./lines";
import { isPlaceholder, judgeTitle, namesAnAnswer, wordsOf } from "./vocabulary";

const IN_TABLE: Secret = { verdict: "answer", reason: "Réponses dans un tableau" };
const RULER = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;
const TRUE_OR_FALSE = /^(?:vrai|faux|true|false|v f|vrai (?:ou )?faux|correcte?)$/;
const EXPLAINS = /^(?:justif|expli|expla|pourquoi|comment)/;
const ANSWER_ROW = /^(?:bonnes? )?(?:reponse|solution|corrige|correction|answer)s?$/;

const cellsOf = (row: Line): string[] => row.shown.split(/(?<!\\)\|/);
const firstFilled = (cells: string[]): number => cells.findIndex((cell) => /[^\s>]/.test(cell));

/** Leaves students each table, with its answers' cells emptied. */
export function blankAnswerCells(lines: Line[]): void {
  let columns: boolean[] | undefined;
  for (const line of lines) {
    const header = lines[line.index - 1];
    if (line.code === "sure" || line.hidden) continue;
    if (!line.shown.includes("|")) columns = undefined;
    else if (header && RULER.test(line.shown)) columns = answerColumns(cellsOf(header));
    else if (columns) cut(line, blankedRow(cellsOf(line), columns), IN_TABLE);
  }
}

function answerColumns(header: string[]): boolean[] {
  // A first column names the rows: « Solution | Coût » compares solutions, and answers nothing.
  const names = header[0]?.trim() ? 0 : 1;
  const answers = header.map(
    (cell, column) =>
      column > names && (judgeTitle(cell) !== undefined || TRUE_OR_FALSE.test(wordsOf(cell))),
  );
  const hasAnswers = answers.includes(true);
  return header.map(
    (cell, column) => answers[column]! || (hasAnswers && EXPLAINS.test(wordsOf(cell))),
  );
}

function blankedRow(cells: string[], columns: boolean[]): string {
  const name = firstFilled(cells);
  const isAnswerRow = ANSWER_ROW.test(wordsOf(cells[name] ?? ""));
  const isLabelled = (cell: string): boolean =>
    /:.*[\p{L}\d]/u.test(cell) && namesAnAnswer(cell.split(":")[0]!);
  return cells
    .map((cell, column) => {
      const isAnswer = columns[column] || (isAnswerRow && column > name) || isLabelled(cell);
      return isAnswer && !isPlaceholder(cell) ? " " : cell;
    })
    .join("|");
}
