import Papa from "papaparse";

/** As French Excel opens it: a BOM and semicolons. No text can become a formula. */
export function frenchCsv(rows: string[][]): string {
  return (
    Papa.BYTE_ORDER_MARK +
    Papa.unparse(rows, { delimiter: ";", escapeFormulae: /^\s*[=+@-]|^[\t\r]/ })
  );
}
