import { Refusal } from "@/domain/refusal";
import { MAX_SPREADSHEET_BYTES, SPREADSHEET_TOO_LARGE } from "@/domain/rosters/roster";

const FOREIGN_SIGNATURES: [signature: string, what: string][] = [
  ["\xd0\xcf\x11\xe0", "un ancien classeur XLS, ou un classeur protégé par un mot de passe"],
  ["%PDF", "un PDF"],
  ["\x89PNG", "une image"],
  ["\xff\xd8\xff", "une image"],
];

/** Goes by the content, since people rename files. Refuses what is neither. */
export function fileKind(bytes: Uint8Array): "workbook" | "text" {
  if (bytes.length > MAX_SPREADSHEET_BYTES) throw new Refusal("too_large", SPREADSHEET_TOO_LARGE);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const foreign = FOREIGN_SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (foreign) {
    throw new Refusal(
      "invalid",
      `Ce fichier est ${foreign[1]}. Enregistrez la liste au format CSV ou XLSX.`,
    );
  }
  return start === "PK\x03\x04" ? "workbook" : "text";
}
