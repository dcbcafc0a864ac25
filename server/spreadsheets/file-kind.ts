import { Refusal } from "@/domain/refusal";
import { MAX_SPREADSHEET_BYTES, SPREADSHEET_TOO_LARGE } from "@/domain/rosters/roster";

const FOREIGN_SIGNATURES: [signature: RegExp, what: string][] = [
  [/^\xd0\xcf.\xe0/, "un ancien classeur XLS, ou un classeur protégé par un mot de passe"],
  [/^%PDF/, "un PDF"],
  [/^(?:\x89PNG|\xff\xd8\xff)/, "une image"],
  [
    /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|table|\?xml)[\s>]/i,
    "une page HTML ou XML, même si son nom finit par .xls",
  ],
];

/** Goes by the content, since people rename files. Refuses what is neither. */
export function fileKind(bytes: Uint8Array): "workbook" | "text" {
  if (bytes.length > MAX_SPREADSHEET_BYTES) throw new Refusal("too_large", SPREADSHEET_TOO_LARGE);
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  const foreign = FOREIGN_SIGNATURES.find(([signature]) => signature.test(start));
  if (foreign) {
    throw new Refusal(
      "invalid",
      `Ce fichier est ${foreign[1]}. Enregistrez la liste au format CSV ou XLSX.`,
    );
  }
  return start.startsWith("PK\x03\x04") ? "workbook" : "text";
}
