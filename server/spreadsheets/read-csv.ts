import Papa from "papaparse";
import { Refusal } from "@/domain/refusal";

export interface Csv {
  /** As a spreadsheet shows them: empty rows count, and a cell may span lines. */
  rows: string[][];
  delimiter: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 200;
const BARE_ADDRESS = /^\s*[^\s@,;|]+@[^\s@,;|]+\s*$/;

/** Reads a list of people, saved as CSV or pasted from a spreadsheet. */
export function readCsv(text: string): Csv {
  const regular = text
    // Excel hides the line that names its separator, so it is no row.
    .replace(/^"?sep=."?[,;\t]*(\r\n|\r|\n)/i, "")
    // Outside quotes: one kind of line end, and no space between a separator and a quote.
    .replace(/(?:(?<=[,;\t]) +)?("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? "\n");
  const delimiter = delimiterOf(regular);
  const { data, errors } = Papa.parse<string[]>(regular, { delimiter, newline: "\n" });
  // A stray quote swallows the rows after it.
  const [error] = errors;
  if (error) {
    throw new Refusal(
      "invalid",
      `Ligne ${(error.row ?? 0) + 1} : un guillemet (") est mal placé ou n’est pas refermé. Corrigez-le, ou enregistrez de nouveau le fichier depuis un tableur.`,
    );
  }
  return { rows: data, delimiter };
}

/** Papa's own guess expects rows of one width, which a title above the header defeats. */
function delimiterOf(text: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const sample = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
    const cells = sample.data.flat();
    const addresses = cells.filter((cell) => BARE_ADDRESS.test(cell)).length;
    return { delimiter, addresses, cells: cells.length };
  });
  return trials.reduce((best, trial) =>
    (trial.addresses - best.addresses || trial.cells - best.cells) > 0 ? trial : best,
  ).delimiter;
}
