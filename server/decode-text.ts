import iconv from "iconv-lite";
import { chardet } from "jschardet";

// What French computers write. Among all encodings, a short list of names passes for Czech.
const includeEncodings = ["utf-8", "utf-16-le", "utf-16-be", "cp1252"];

/** The text of a file that a person saved, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings, maxBytes: bytes.length + 1, noMatchEncoding: "utf-8" };
  return iconv.decode(bytes, chardet.detect(bytes, options).encoding ?? "utf-8");
}
