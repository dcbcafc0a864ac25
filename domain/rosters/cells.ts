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
    .replace(/^mailto:/, "")
    .replaceAll("’", "'");
  return address.safeParse(bare).success ? bare : undefined;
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
