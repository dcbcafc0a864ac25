import chardet from "chardet";
import iconv from "iconv-lite";

/** The text of a file that a person saved, in whichever encoding, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? "utf-8");
}
