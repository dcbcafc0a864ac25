import { fullName } from "@/domain/accounts";
import { formatMark } from "@/domain/grading/mark-labels";
import { FULL_MARK } from "@/domain/grading/rubric";
import type { StudentRow } from "@/domain/grading/views";
import { Refusal } from "@/domain/refusal";
import { addressIn, cleanCell, plainWords } from "@/domain/rosters/cells";
import { readHeading } from "@/domain/rosters/headings";
import type { FilledWorksheet } from "./formats";

interface Columns {
  headerRow: number;
  email: number;
  grade: number;
  max: number;
  changeable: number;
}

function findColumns(rows: string[][]): Columns {
  const columnOf = (row: string[], heading: RegExp): number =>
    row.findIndex((cell) => heading.test(plainWords(cell)));
  const MAX = /^(note maximale|maximum grade)$/;
  const headerRow = rows.findIndex((row) => columnOf(row, MAX) >= 0);
  const header = rows[headerRow] ?? [];
  const grade = columnOf(header, /^(note|grade)$/);
  if (grade < 0) {
    throw new Refusal(
      "invalid",
      "Ce fichier n’a pas les colonnes « Note » et « Note maximale ». Il faut la feuille d’évaluation d’un devoir Moodle noté en points, et non par un barème de lettres.",
    );
  }
  const email = header.findIndex((cell) => readHeading(cell)?.meaning === "email");
  if (email < 0) {
    throw new Refusal(
      "invalid",
      "Cette feuille n’a pas de colonne « Adresse de courriel ». Moodle la retire des devoirs anonymes : révélez les identités, puis téléchargez-la de nouveau.",
    );
  }
  const changeable = columnOf(header, /^(la note peut etre modifiee|grade can be changed)$/);
  return { headerRow, email, grade, max: columnOf(header, MAX), changeable };
}

function numberIn(cell: string): number {
  return /^\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
}

/** Writes the module's mark into the grade column of `rows`, and touches no other cell. */
export function fillWorksheet(
  rows: string[][],
  students: StudentRow[],
): Omit<FilledWorksheet, "csv"> {
  const columns = findColumns(rows);
  const byAddress = new Map(students.map((student) => [student.email, student]));
  const listed = new Set<string>();
  const result = { filled: 0, skipped: [] as string[], replaced: [] as string[] };

  for (const [index, row] of rows.entries()) {
    const cell = (column: number): string => cleanCell(row[column] ?? "");
    if (index <= columns.headerRow || !/[\p{L}\d]/u.test(row.join())) continue;
    const email = addressIn(cell(columns.email)) ?? cell(columns.email).toLowerCase();
    const where = `Ligne ${index + 1}, ${email || "sans adresse"}`;
    const mark = byAddress.get(email)?.module;
    const max = numberIn(cell(columns.max));
    listed.add(email);

    if (!mark) result.skipped.push(`${where} : ne fait pas partie de cette séance.`);
    else if (mark.points === null)
      result.skipped.push(`${where} : ${formatMark(mark).toLowerCase()}.`);
    else if (/^non?$/i.test(cell(columns.changeable)))
      result.skipped.push(`${where} : note verrouillée dans Moodle.`);
    else if (!(max > 0)) result.skipped.push(`${where} : la note maximale n’est pas un nombre.`);
    else {
      const scaled = Math.round((mark.points * Math.round(max * 100)) / FULL_MARK) / 100;
      // Moodle reads the decimal mark of its user's language, which the maximum shows.
      const written = scaled.toFixed(2).replace(".", cell(columns.max).includes(",") ? "," : ".");
      const before = cell(columns.grade);
      if (numberIn(before) !== scaled && /\d/.test(before)) {
        result.replaced.push(`${where} : ${before} devient ${written}.`);
      }
      row[columns.grade] = written;
      result.filled++;
    }
  }
  const missing = students
    .filter(({ email }) => !listed.has(email))
    .map((student) => `${fullName(student)} (${student.email})`);
  return { ...result, missing };
}
