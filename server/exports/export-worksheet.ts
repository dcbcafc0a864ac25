import Papa from "papaparse";
import type { Actor } from "@/domain/accounts";
import { fillWorksheet } from "@/domain/exports/fill-worksheet";
import type { FilledWorksheet } from "@/domain/exports/formats";
import { Refusal } from "@/domain/refusal";
import { decodeText } from "../decode-text";
import { readSessionMarks } from "../grades/read-session-marks";
import { fileKind } from "../spreadsheets/file-kind";
import { readCsv } from "../spreadsheets/read-csv";

/** Gives an instructor's Moodle offline worksheet back, with the marks in. */
export async function exportWorksheet(
  actor: Actor,
  { sessionId, source }: { sessionId: string; source: Uint8Array | string },
): Promise<FilledWorksheet> {
  const { students } = await readSessionMarks(actor, sessionId);
  const bytes = Buffer.from(source);
  if (fileKind(bytes) === "workbook") {
    throw new Refusal(
      "invalid",
      "Moodle ne reprend sa feuille d’évaluation qu’en CSV : choisissez le fichier tel qu’il l’a fourni.",
    );
  }
  const text = typeof source === "string" ? source : decodeText(bytes);
  const { rows, delimiter } = readCsv(text);
  const report = fillWorksheet(rows, students);
  const csv = Papa.unparse(rows, {
    delimiter,
    newline: /\r\n|\n/.exec(text)?.[0] ?? "\n",
    // Moodle quotes these too: its own file then differs by the marks alone.
    quotes: (cell: unknown) => /[ \t\\]/.test(String(cell)),
  });
  return { ...report, csv: new TextEncoder().encode(Papa.BYTE_ORDER_MARK + csv) };
}
