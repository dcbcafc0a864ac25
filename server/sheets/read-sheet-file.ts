import { Refusal } from "@/domain/refusal";
import { MAX_SHEET_BYTES, SHEET_TOO_LARGE } from "@/domain/sheets/limits";
import { readSheet } from "@/domain/sheets/read-sheet";
import type { Sheet } from "@/domain/sheets/sheet";
import { decodeText } from "../decode-text";

export interface SheetFile {
  name: string;
  bytes: Uint8Array;
}

export function readSheetFile({ name, bytes }: SheetFile): Sheet {
  if (bytes.length > MAX_SHEET_BYTES) throw new Refusal("too_large", SHEET_TOO_LARGE);
  return readSheet(decodeText(bytes), name.replace(/(?<=.)\.\w+$/, ""));
}
