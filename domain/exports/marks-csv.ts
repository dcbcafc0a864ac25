import Papa from "papaparse";
import { frenchCsv, inert } from "@/domain/french-csv";
import { formatMark } from "@/domain/grading/mark-labels";
import type { TableCell } from "./marks-table";

export function csvForExcel(table: TableCell[][]): string {
  return frenchCsv(
    table.map((row) => row.map((cell) => (typeof cell === "string" ? cell : formatMark(cell)))),
  );
}

/** Moodle's defaults. It reads a decimal point in any language, and a dash as "no grade". */
export function csvForMoodle(table: TableCell[][]): string {
  const rows = table.map((row) =>
    row.map((cell) => {
      if (typeof cell === "string") return inert(cell);
      return cell.points === null ? "-" : cell.points / 100;
    }),
  );
  return Papa.BYTE_ORDER_MARK + Papa.unparse(rows);
}
