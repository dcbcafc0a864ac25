import { Refusal } from "@/domain/refusal";
import { cleanCell, recipientRows } from "@/domain/rosters/cells";
import { findLayout } from "@/domain/rosters/find-layout";
import { readStudents } from "@/domain/rosters/read-students";
import type { Roster } from "@/domain/rosters/roster";
import { decodeText } from "@/server/decode-text";
import { fileKind } from "@/server/spreadsheets/file-kind";
import { readCsv } from "@/server/spreadsheets/read-csv";
import type { Sheet } from "@/server/spreadsheets/read-workbook";

const COLUMNS_READ = 256;

/** Reads a class list from a CSV or XLSX file, or from pasted cells. Writes nothing. */
export async function readRoster(source: Uint8Array | string): Promise<Roster> {
  const sheets = (await sheetsOf(source)).map(({ name, rows }) => ({
    name,
    rows: rows.map((row) => row.slice(0, COLUMNS_READ).map(cleanCell)),
  }));
  if (!sheets.some(({ rows }) => rows.some((row) => row.some(Boolean)))) {
    throw new Refusal("invalid", "Cette liste est vide.");
  }

  const lists = sheets.flatMap(({ name, rows }) => {
    const layout = findLayout(rows);
    return layout ? [{ name, headerRow: layout.headerRow, ...readStudents(rows, layout) }] : [];
  });
  // A cover sheet may hold the instructor's address, but has no header.
  const chosen =
    lists.find((list) => list.headerRow !== undefined && list.students.length > 0) ??
    lists.find((list) => list.students.length > 0) ??
    lists[0];
  if (!chosen) {
    throw new Refusal(
      "invalid",
      "Aucune colonne d’adresses de courriel dans cette liste. Ajoutez une colonne « E-mail » : c’est l’adresse qui identifie chaque étudiant.",
    );
  }
  const { students, problems } = chosen;
  if (students.length + problems.length === 0) {
    throw new Refusal("invalid", "Cette liste a un en-tête, mais aucun étudiant.");
  }

  const known = new Set(students.map(({ email }) => email));
  const unread = lists
    .filter((list) => list.students.some(({ email }) => !known.has(email)))
    .map((list) => ({
      row: (list.headerRow ?? 0) + 1,
      message: `Seule la feuille « ${chosen.name} » est lue. La feuille « ${list.name} » contient d’autres adresses : collez ses cellules pour les importer aussi.`,
    }));
  return { students, problems: [...problems, ...unread] };
}

async function sheetsOf(source: Uint8Array | string): Promise<Sheet[]> {
  const isPasted = typeof source === "string";
  const bytes = isPasted ? Buffer.from(source) : source;
  if (fileKind(bytes) === "text") {
    const text = isPasted ? source : decodeText(bytes);
    return [{ name: "", rows: recipientRows(text) ?? readCsv(text).rows }];
  }
  // Loaded on demand, so that reading a CSV starts fast.
  const { readWorkbook } = await import("@/server/spreadsheets/read-workbook");
  return readWorkbook(bytes);
}
