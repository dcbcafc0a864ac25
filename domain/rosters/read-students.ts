import { fullName } from "@/domain/accounts";
import { Refusal } from "@/domain/refusal";
import { addressIn, displayNameIn } from "./cells";
import { describeGuess } from "./guess-layout";
import type { Layout } from "./layout";
import { looksGarbled, splitName } from "./names";
import { MAX_ROSTER_STUDENTS, type Roster, type RosterStudent } from "./roster";

export const MAX_CELL_LENGTH = 100;

/** Each row gives a student, a problem, or both: none is dropped without a word. */
export function readStudents(rows: string[][], layout: Layout): Roster {
  const filledRows = rows
    .slice((layout.headerRow ?? -1) + 1)
    .filter((cells) => cells.some(Boolean));
  if (filledRows.length > MAX_ROSTER_STUDENTS) {
    const limit = MAX_ROSTER_STUDENTS.toLocaleString("fr-FR");
    throw new Refusal("too_large", `Cette liste dépasse ${limit} lignes : découpez-la.`);
  }
  const roster: Roster = { students: [], problems: [] };
  const { headerRow = -1 } = layout;
  const header = rows[headerRow];
  const rowOfAddress = new Map<string, number>();
  const rowOfNumber = new Map<string, number>();

  for (const [index, cells] of rows.entries()) {
    const row = index + 1;
    const report = (message: string): void => void roster.problems.push({ row, message });
    const written = cells[layout.email] ?? "";
    const email = addressIn(written);

    if (index < headerRow && email)
      report(`« ${email} » est au-dessus de l’en-tête : ligne ignorée.`);
    if (index <= headerRow || !cells.some(Boolean) || repeats(header, cells)) continue;
    if (!email) {
      if (namesNobody(cells, layout)) continue;
      report(`${whyNoAddress(written, cells)} : ligne ignorée.`);
      continue;
    }
    if (rowOfAddress.has(email)) {
      report(`« ${email} » figure déjà à la ligne ${rowOfAddress.get(email)} : ligne ignorée.`);
      continue;
    }
    const student = studentIn(cells, email, layout);
    if (Object.values({ ...student, email: "" }).some((value) => value.length > MAX_CELL_LENGTH)) {
      report(
        `Un nom, un numéro ou un groupe dépasse ${MAX_CELL_LENGTH} caractères : ligne ignorée.`,
      );
      continue;
    }

    if (!header && cells.length > 1 && roster.students.length === 0) report(describeGuess(layout));
    if (!header && new Set(cells.flatMap((cell) => addressIn(cell) ?? [])).size > 1) {
      report(
        `Cette ligne a plusieurs adresses, et seule « ${email} » est lue : il faut un étudiant par ligne.`,
      );
    }
    if (header && cells.slice(header.length).some(Boolean)) {
      report("Cette ligne a plus de cellules que l’en-tête : vérifiez que rien n’est décalé.");
    }
    const doubt = doubtAboutName(student, layout);
    if (doubt) report(doubt);
    const { studentNumber } = student;
    if (studentNumber && /^\d([.,]\d+)?e\+\d+$/i.test(studentNumber)) {
      report(
        `Le tableur a arrondi le numéro d’étudiant en « ${studentNumber} » : il n’est pas repris. Mettez cette colonne au format Texte.`,
      );
      delete student.studentNumber;
    } else if (studentNumber && rowOfNumber.has(studentNumber)) {
      report(
        `Le numéro « ${studentNumber} » est aussi celui de la ligne ${rowOfNumber.get(studentNumber)} : vérifiez-le.`,
      );
    } else if (studentNumber) rowOfNumber.set(studentNumber, row);

    rowOfAddress.set(email, row);
    roster.students.push(student);
  }
  return roster;
}

/** Printed lists repeat their header on each page, or for each group. */
function repeats(header: string[] | undefined, cells: string[]): boolean {
  return header !== undefined && cells.every((cell, column) => cell === (header[column] ?? ""));
}

/** A rule, a code fence or a note in the margin. */
function namesNobody(cells: string[], layout: Layout): boolean {
  const names = nameColumns(layout);
  const read = [...names, layout.email, layout.studentNumber ?? -1].map((column) => cells[column]);
  const telling = names.length > 0 && !cells.join().includes("@") ? read : cells;
  return !/[\p{L}\d]/u.test(telling.join());
}

function nameColumns({ firstName, lastName, fullName }: Layout): number[] {
  return fullName ? [fullName.column] : [...firstName, ...lastName];
}

function doubtAboutName(student: RosterStudent, layout: Layout): string | undefined {
  const name = fullName(student);
  if (!name && nameColumns(layout).length > 0) return `Pas de nom pour « ${student.email} ».`;
  return looksGarbled(name, student.email)
    ? `Les accents de « ${name} » semblent abîmés. Si c’est le cas, corrigez-les et enregistrez la liste au format XLSX.`
    : undefined;
}

function whyNoAddress(written: string, cells: string[]): string {
  const quote = (text: string): string =>
    `« ${text.length > 60 ? `${text.slice(0, 60)}…` : text} »`;
  if (!written) return `Pas d’adresse de courriel pour ${quote(cells.filter(Boolean).join(" "))}`;
  if (written.split("@").length > 2) return `${quote(written)} contient plusieurs adresses`;
  return `${quote(written)} n’est pas une adresse de courriel`;
}

function studentIn(cells: string[], email: string, layout: Layout): RosterStudent {
  // A lookup that failed, or a dash, stands for an empty cell.
  const value = (column = -1): string =>
    (cells[column] ?? "").replace(/^(-|#N\/A|#REF!|N\/A|NULL|Aucun groupe|No groups)$/, "");
  const firstFilled = (columns: number[]): string => columns.map(value).find(Boolean) ?? "";
  const inColumns = layout.fullName
    ? splitName(value(layout.fullName.column), layout.fullName.lastFirst)
    : { firstName: firstFilled(layout.firstName), lastName: firstFilled(layout.lastName) };
  const name = fullName(inColumns)
    ? inColumns
    : splitName(displayNameIn(value(layout.email)), false);
  const studentNumber = value(layout.studentNumber)
    .normalize("NFKC")
    // A spreadsheet took it for a quantity.
    .replace(/^(\d+)[.,]00?$/, "$1")
    .replace(/^\d{1,3}([ ,.]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""));
  const group = value(layout.group);
  return { email, ...name, ...(studentNumber && { studentNumber }), ...(group && { group }) };
}
