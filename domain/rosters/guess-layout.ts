import { addressIn, columnLetter, plainWords } from "./cells";
import type { Layout } from "./layout";
import { isInCapitals, putsLastNameFirst } from "./names";

/** For cells copied without their header: each column is judged by what most of it holds. */
export function guessLayout(rows: string[][]): Layout | undefined {
  const people = rows.filter((row) => row.some(addressIn));
  const columns = [...(people[0] ?? []).keys()];
  const mostly = (column: number, fits: (cell: string, row: string[]) => unknown): boolean =>
    people.filter((row) => fits(row[column] ?? "", row)).length * 2 > people.length;

  const email = columns.find((column) => mostly(column, addressIn));
  if (email === undefined) return undefined;
  const layout: Layout = {
    email,
    firstName: [],
    lastName: [],
    studentNumber: columns.find((column) => mostly(column, (cell) => /^\d{5,}$/.test(cell))),
  };

  const isName = (cell: string): boolean =>
    /^\p{L}[\p{L} '’,.-]+$/u.test(cell) && !/^(M\.|Mme|Mr|Mlle|Monsieur|Madame)$/i.test(cell);
  const [left, right] = columns.filter((column) => mostly(column, isName));
  if (left === undefined) return layout;
  if (right === undefined)
    return {
      ...layout,
      fullName: { column: left, lastFirst: putsLastNameFirst(people, left, email) },
    };

  const opensAddress = (cell: string, row: string[]): boolean =>
    plainWords(row[email] ?? "").startsWith(plainWords(cell));
  const lastFirst =
    mostly(left, isInCapitals) === mostly(right, isInCapitals)
      ? mostly(right, opensAddress)
      : mostly(left, isInCapitals);
  return { ...layout, firstName: [lastFirst ? right : left], lastName: [lastFirst ? left : right] };
}

export function describeGuess(layout: Layout): string {
  const read: [string, number | undefined][] = [
    ["prénom", layout.firstName[0]],
    ["nom", layout.lastName[0]],
    ["nom complet", layout.fullName?.column],
    ["adresse", layout.email],
    ["numéro d’étudiant", layout.studentNumber],
  ];
  const list = read.flatMap(([label, column]) =>
    column === undefined ? [] : `${label} en colonne ${columnLetter(column)}`,
  );
  return `Aucune ligne d’en-tête reconnue. Lecture retenue : ${list.join(", ")}. Si elle est fausse, ajoutez une ligne « Prénom », « Nom », « E-mail ».`;
}
