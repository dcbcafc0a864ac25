import { z } from "zod";

const address = z.email().max(254);

/** One line of text as it looks on screen: no control, invisible or doubled space character. */
export function cleanCell(cell: string): string {
  return (
    cell
      .normalize("NFC")
      .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      // How exports keep Excel from dropping leading zeros.
      .replace(/^="(.*)"$|^'(\d+)$/, "$1$2")
  );
}

/** The one address that a clean cell holds, bare or as mail software copies it. */
export function addressIn(cell: string): string | undefined {
  if (!cell.includes("@")) return undefined;
  const bare = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ ?[,;.]$/, "")
    .replace(/^[^<@]*<(.*)>$/, "$1")
    .replace(/^\[.*\]\((.*)\)$/, "$1")
    .replace(/^mailto:/, "")
    .replaceAll("’", "'");
  return address.safeParse(bare).success ? bare : undefined;
}

/** The « Léa Roy » of `"Léa Roy" <lea@ecole.example>`. */
export function displayNameIn(cell: string): string {
  return /^([^<@]*)</.exec(cell)?.[1]?.replace(/^["']|["']? *$/g, "") ?? "";
}

/** Recipients copied from a message, one a row. Nothing when the text is anything else. */
export function recipientRows(text: string): string[][] | undefined {
  // Several lines of bare addresses may be a table, with two addresses for each student.
  if (!text.includes("<") && /[\r\n]/.test(text.trim())) return undefined;
  const cells = text.split(/[,;](?<=@[^\s,;]{1,254} ?.)\s*|\r\n?|\n/);
  const isRecipient = (cell: string): boolean =>
    !cell.trim() || (!/[;\t]/.test(cell) && addressIn(cleanCell(cell)) !== undefined);
  return cells.every(isRecipient) ? cells.map((cell) => [cell]) : undefined;
}

/** Lower-case words with no accent or punctuation, to compare headings. */
export function plainWords(text: string): string {
  return text
    .replace(/\(s\)|\(e\)|[·.]e\b/gi, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();
}

export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
