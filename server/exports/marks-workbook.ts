import writeExcelFile, { type Cell } from "write-excel-file/node";
import type { TableCell } from "@/domain/exports/marks-table";

/** The text format keeps a cell from becoming a formula even once someone edits it. */
function cellOf(cell: TableCell): Cell {
  if (typeof cell === "string") return cell ? { type: String, value: cell, format: "@" } : null;
  return cell.points === null ? null : { type: Number, value: cell.points / 100 };
}

export function marksWorkbook([header = [], ...rows]: TableCell[][]): Promise<Buffer> {
  const headings = header.map((heading): Cell => ({
    ...(cellOf(heading) as object),
    fontWeight: "bold",
    wrap: true,
  }));
  const columns = header.map((_, column) => {
    const longest = Math.max(
      ...rows.map(({ [column]: cell }) => (typeof cell === "string" ? cell.length : 20)),
      10,
    );
    return { width: Math.min(longest + 2, 60) };
  });
  return writeExcelFile([headings, ...rows.map((row) => row.map(cellOf))], {
    sheet: "Notes",
    stickyRowsCount: 1,
    columns,
  }).toBuffer();
}
