import type { MarkedCopy } from "@/domain/grading/views";
import { counted } from "@/domain/plural";

export const EXPORT_FORMATS = ["csv", "xlsx", "moodle"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface CopyToRender<Checked> {
  copy: MarkedCopy;
  /** The full reports on the code, by submission id. */
  reports: Map<string, Checked>;
  /** By upload id, as `data:` addresses. */
  photos: Map<string, string>;
  /** False leaves Mermaid diagrams as text. */
  draw: boolean;
}

export interface FilledWorksheet {
  csv: Uint8Array<ArrayBuffer>;
  /** How many rows got a mark. */
  filled: number;
  /** Rows of the worksheet that were left as they were, and why. */
  skipped: string[];
  /** Rows that held another mark. */
  replaced: string[];
  /** Students of the session whom the worksheet does not list. */
  missing: string[];
}

export function worksheetSummary({ filled }: FilledWorksheet): string {
  return `${counted(filled, "note reportée", "notes reportées")}.`;
}

export function worksheetRemarks(sheet: FilledWorksheet): { title: string; items: string[] }[] {
  return [
    { title: "Lignes laissées telles quelles", items: sheet.skipped },
    { title: "Étudiants introuvables dans la feuille", items: sheet.missing },
    { title: "Notes remplacées", items: sheet.replaced },
  ].filter(({ items }) => items.length > 0);
}

export function filledName(original: string): string {
  return original.replace(/(\.\w+)?$/, "-remplie.csv");
}
