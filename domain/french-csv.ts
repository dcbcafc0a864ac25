import Papa from "papaparse";

/** As French Excel opens it: a BOM and semicolons. No text can become a formula. */
export function frenchCsv(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => keepDigits(inert(cell))));
  return Papa.BYTE_ORDER_MARK + Papa.unparse(cells, { delimiter: ";" });
}

/** Also after a separator or a line end, where a spreadsheet set for another country starts a cell. */
export function inert(text: string): string {
  return text.replace(/(^|[,;\t\r\n])([ "]*)(?=[=+\-@＝＋－＠])/g, "$1'$2");
}

/** Excel would turn 00210407 into 210407, and 1-2 into a date. A trailing tab keeps them text. */
function keepDigits(text: string): string {
  const isPlainNumber = /^(0|[1-9]\d{0,10})(,\d+)?$/.test(text);
  return !isPlainNumber && /^\d[\d ,./:e-]*$/i.test(text) ? `${text}\t` : text;
}
