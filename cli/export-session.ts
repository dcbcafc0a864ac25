import type { Actor } from "@/domain/accounts";
import {
  type ExportFormat,
  filledName,
  worksheetRemarks,
  worksheetSummary,
} from "@/domain/exports/formats";
import type { Download } from "@/server/exports/download";
import { readUserFile } from "./read-user-file";
import { withDatabase } from "./with-database";
import { writeUserFile } from "./write-user-file";

export interface ExportOptions {
  format: ExportFormat | "copies";
  worksheet?: string;
  out?: string;
  force?: boolean;
}

/** Whoever runs the command already holds the database. */
const OPERATOR: Actor = { id: "", role: "admin", email: "", firstName: "", lastName: "" };

async function filledWorksheet(
  sessionId: string,
  file: string,
): Promise<Omit<Download, "mediaType">> {
  const { exportWorksheet } = await import("@/server/exports/export-worksheet");
  const sheet = await exportWorksheet(OPERATOR, { sessionId, source: await readUserFile(file) });
  console.log(worksheetSummary(sheet));
  for (const { title, items } of worksheetRemarks(sheet)) {
    console.error([`${title} :`, ...items].join("\n  "));
  }
  return { name: filledName(file), content: [sheet.csv] };
}

async function exported(sessionId: string, format: ExportOptions["format"]): Promise<Download> {
  if (format === "copies") {
    const { exportCopies } = await import("@/server/exports/export-copies");
    return exportCopies(OPERATOR, sessionId);
  }
  const { exportMarks } = await import("@/server/exports/export-marks");
  return exportMarks(OPERATOR, { sessionId, format });
}

export function exportSession(sessionId: string, options: ExportOptions): Promise<void> {
  const { format, worksheet, out, force } = options;
  return withDatabase(async () => {
    const { name, content } = await (worksheet
      ? filledWorksheet(sessionId, worksheet)
      : exported(sessionId, format));
    console.log(`Fichier écrit : ${await writeUserFile(out ?? name, content, force)}`);
  });
}
