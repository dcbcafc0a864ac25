import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { isRefusal, Refusal } from "@/domain/refusal";

export interface Sheet {
  name: string;
  rows: string[][];
}

export const MAX_UNPACKED_BYTES = 50_000_000;
const MAX_SHEET_CELLS = 2_000_000;

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    const widths = zeroPaddedWidths(strFromU8(parts["xl/styles.xml"] ?? new Uint8Array()));
    for (const [name, part] of Object.entries(parts)) {
      if (!name.includes("worksheets/")) continue;
      const xml = strFromU8(part);
      requireModestSheet(xml);
      if (widths.some(Boolean)) parts[name] = strToU8(padNumbers(xml, widths));
    }
    const sheets = await readExcelFile(new Blob([zipSync(parts, { level: 0 })]), {
      parseNumber: (stored) => (/^\d+$/.test(stored) ? stored : String(Number(stored))),
    });
    const tabs = tabsOf(parts);
    const all = sheets.map(({ sheet, data }, index) => {
      const rows = data.map((row) => row.map((cell) => (typeof cell === "string" ? cell : "")));
      fillMergedCells(rows, tabs[index]?.xml ?? "");
      return { name: sheet, rows };
    });
    return all.filter((_, index) => !tabs[index]?.isHidden);
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw new Refusal(
      "invalid",
      "Ce fichier est abîmé, ou n’est pas un classeur XLSX (ODS et Numbers ne sont pas lus). Enregistrez-le au format XLSX ou CSV.",
    );
  }
}

function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += originalSize;
      if (total > MAX_UNPACKED_BYTES) throw tooLarge();
      return true;
    },
  });
}

/** The workbook's sheets in order, with what the library does not tell of them. */
function tabsOf(parts: Unzipped): { xml: string; isHidden: boolean }[] {
  const textOf = (name: string): string => strFromU8(parts[name] ?? new Uint8Array());
  const links = textOf("xl/_rels/workbook.xml.rels").match(/<Relationship [^<>]*>/g) ?? [];
  const targets = new Map(links.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target")]));
  return (textOf("xl/workbook.xml").match(/<sheet [^<>]*>/g) ?? []).map((tag) => ({
    xml: textOf(`xl/${targets.get(attribute(tag, "r:id"))?.replace("/xl/", "")}`),
    isHidden: /hidden/i.test(attribute(tag, "state") ?? ""),
  }));
}

/** A group or a heading merged down several rows is stored in the first alone. */
function fillMergedCells(rows: string[][], xml: string): void {
  let filled = 0;
  for (const [, letters, top, bottom] of xml.matchAll(/<mergeCell ref="([A-Z]+)(\d+):\1(\d+)"/g)) {
    const column = columnNumber(letters!) - 1;
    const [first, ...others] = rows.slice(Number(top) - 1, Number(bottom));
    filled += others.length;
    if (filled > MAX_SHEET_CELLS) throw tooLarge();
    if (first?.[column]) for (const row of others) row[column] = first[column];
  }
}

function columnNumber(letters: string): number {
  return letters.split("").reduce((sum, c) => sum * 26 + parseInt(c, 36) - 9, 0);
}

/** The library fills the whole rectangle up to the furthest value, however stray. */
function requireModestSheet(xml: string): void {
  let height = 0;
  let width = 0;
  for (const [, letters = "", row] of xml.matchAll(/ r="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g)) {
    height = Math.max(height, Number(row));
    width = Math.max(width, columnNumber(letters));
  }
  if (height * width > MAX_SHEET_CELLS) throw tooLarge();
}

function tooLarge(): Refusal {
  return new Refusal(
    "too_large",
    "Ce classeur est trop grand. Copiez la liste seule dans un nouveau classeur.",
  );
}

/**
 * By style, the digits that a format such as `00000000` shows. Excel keeps a student number's
 * leading zeros there and not in the value, and the library does not apply formats.
 */
function zeroPaddedWidths(styles: string): number[] {
  const formats = new Map(
    (styles.match(/<numFmt [^<>]*>/g) ?? []).map((tag) => [
      attribute(tag, "numFmtId"),
      attribute(tag, "formatCode") ?? "",
    ]),
  );
  const cellStyles = styles.slice(styles.indexOf("<cellXfs"), styles.indexOf("</cellXfs>"));
  return (cellStyles.match(/<xf\b[^<>]*>/g) ?? []).map((tag) => {
    const format = formats.get(attribute(tag, "numFmtId")) ?? "";
    return /^0{2,30}$/.test(format) ? format.length : 0;
  });
}

function padNumbers(xml: string, widths: number[]): string {
  return xml.replace(/(<c [^<>]*>)<v>(\d+)<\/v>/g, (cell, tag: string, digits: string) => {
    if ((attribute(tag, "t") ?? "n") !== "n") return cell;
    return `${tag}<v>${digits.padStart(widths[Number(attribute(tag, "s"))] ?? 0, "0")}</v>`;
  });
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
}
