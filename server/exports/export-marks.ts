import type { Actor } from "@/domain/accounts";
import { fileName } from "@/domain/exports/file-name";
import type { ExportFormat } from "@/domain/exports/formats";
import { csvForExcel, csvForMoodle } from "@/domain/exports/marks-csv";
import { marksTable } from "@/domain/exports/marks-table";
import { readSessionMarks } from "../grades/read-session-marks";
import type { Download } from "./download";
import { marksWorkbook } from "./marks-workbook";

export async function exportMarks(
  actor: Actor,
  { sessionId, format }: { sessionId: string; format: ExportFormat },
): Promise<Download> {
  const marks = await readSessionMarks(actor, sessionId);
  const table = marksTable(marks);
  if (format === "xlsx") {
    return {
      name: fileName(`notes ${marks.title}`, "xlsx"),
      mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
      content: [await marksWorkbook(table)],
    };
  }
  const forMoodle = format === "moodle";
  return {
    name: fileName(`notes ${forMoodle ? "moodle" : ""} ${marks.title}`, "csv"),
    mediaType: "text/csv; charset=utf-8",
    content: [Buffer.from(forMoodle ? csvForMoodle(table) : csvForExcel(table))],
  };
}
