import { addressIn } from "./cells";
import { guessLayout } from "./guess-layout";
import { isAboutSomeoneElse, readHeading, type Meaning } from "./headings";
import type { Layout } from "./layout";
import { putsLastNameFirst } from "./names";

const HEADER_WITHIN_ROWS = 100;
const SAMPLE_ROWS = 200;

/** Where the list is in a sheet of clean cells; nothing when no column holds addresses. */
export function findLayout(rows: string[][]): Layout | undefined {
  const headerRow = findHeaderRow(rows);
  if (headerRow === undefined) return guessLayout(rows.slice(0, SAMPLE_ROWS));

  const header = rows[headerRow] ?? [];
  const sample = rows.slice(headerRow + 1, headerRow + 1 + SAMPLE_ROWS);
  const headings = header.map(readHeading);
  const valuesOf = (column: number): string[] =>
    sample.map((row) => row[column] ?? "").filter(Boolean);
  const columnsOf = (...meanings: Meaning[]): number[] =>
    headings
      .flatMap((heading, column) =>
        heading && meanings.includes(heading.meaning) ? [{ column, rank: heading.rank }] : [],
      )
      .sort((a, b) => a.rank - b.rank)
      .map(({ column }) => column);
  const isFilled = (column: number): boolean => valuesOf(column).length > 0;

  const width = Math.max(...sample.map((row) => row.length), 0);
  const others = [...Array(width).keys()].filter(
    (column) => !isAboutSomeoneElse(header[column] ?? ""),
  );
  const email =
    [...columnsOf("email"), ...others].find((column) => valuesOf(column).some(addressIn)) ??
    columnsOf("email")[0];
  if (email === undefined) return undefined;

  const looksLikeStudentNumbers = (column: number): boolean =>
    isFilled(column) && valuesOf(column).every((value) => /^[a-z]{0,2}\d{5}/i.test(value));
  // Teams calls the address « ID du participant ».
  const numbers = columnsOf("studentNumber").filter((column) => !valuesOf(column).some(addressIn));
  // Microsoft Forms puts the account's whole name, as « Nom », before the form's own « Nom ».
  const isWhole = (column: number): number =>
    Number(isFilled(column) && valuesOf(column).every((value) => value.includes(" ")));
  const layout: Layout = {
    headerRow,
    email,
    firstName: columnsOf("firstName"),
    lastName: columnsOf("lastName", "name").sort(
      (a, b) => headings[a]!.rank - headings[b]!.rank || isWhole(a) - isWhole(b),
    ),
    studentNumber:
      numbers.find(isFilled) ?? columnsOf("identifier").find(looksLikeStudentNumbers) ?? numbers[0],
    group: columnsOf("group").find(isFilled) ?? columnsOf("group")[0],
  };
  if (layout.firstName.length > 0 && layout.lastName.length > 0) return layout;

  // "Name" beside "Surname" is the first name.
  const [name] = columnsOf("name");
  const isEnglish = name !== undefined && /name/i.test(header[name] ?? "");
  if (isEnglish && columnsOf("lastName").length > 0) {
    return { ...layout, firstName: [name], lastName: columnsOf("lastName") };
  }
  const [whole = name] = columnsOf("lastThenFirst", "firstThenLast", "wholeName").filter(
    (c) => c !== email,
  );
  if (whole === undefined) return layout;
  const order = headings[whole]?.meaning;
  const lastFirst =
    order === "lastThenFirst" ||
    (order !== "firstThenLast" && putsLastNameFirst(sample, whole, email));
  return { ...layout, fullName: { column: whole, lastFirst } };
}

/** The row that names the most columns: a title or a row of details names fewer. */
function findHeaderRow(rows: string[][]): number | undefined {
  let best: { index: number; score: number } | undefined;
  for (const [index, row] of rows.slice(0, HEADER_WITHIN_ROWS).entries()) {
    if (row.some(addressIn)) continue;
    const meanings = new Set(row.flatMap((cell) => readHeading(cell)?.meaning ?? []));
    const headsAddresses = rows[index + 1]?.some(addressIn) ?? false;
    const filled = row.filter(Boolean).length;
    // One word alone over a wider table, such as « Étudiants », is a title.
    const isTitle = filled === 1 && (rows[index + 1]?.filter(Boolean).length ?? 0) > 1;
    const isConvincing = meanings.size > (headsAddresses ? 0 : 1) || meanings.has("email");
    if (isTitle || !isConvincing) continue;
    const score = meanings.size + (headsAddresses ? 0.5 : 0);
    if (score > (best?.score ?? 0)) best = { index, score };
  }
  return best?.index;
}
