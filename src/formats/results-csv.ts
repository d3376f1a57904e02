import Papa from 'papaparse';

/** Text stays text and a number stays a number. Null is an empty cell. */
export type ResultCell = string | number | null;

/** With a semicolon between the cells, numbers have a decimal comma. */
export type CsvSeparator = ',' | ';';

const BYTE_ORDER_MARK = '\uFEFF';
const STARTS_A_FORMULA = /^[=+\-@\t\0\r]/;

function spelled(cell: ResultCell, separator: CsvSeparator): string {
  if (typeof cell === 'number') return separator === ';' ? String(cell).replace('.', ',') : String(cell);
  // Not Papa's own escaping, which would take -0,25 for a formula.
  return cell !== null && STARTS_A_FORMULA.test(cell) ? `'${cell}` : (cell ?? '');
}

export function writeResultsCsv(rows: ResultCell[][], separator: CsvSeparator): Blob {
  const text = Papa.unparse(
    rows.map((cells) => cells.map((cell) => spelled(cell, separator))),
    // LibreOffice splits at commas, semicolons and tabs alike unless told otherwise.
    { delimiter: separator, quotes: (cell: string) => /[,;\t]|^0\d/.test(cell) },
  );
  return new Blob([BYTE_ORDER_MARK, text, '\r\n'], { type: 'text/csv;charset=utf-8' });
}
