import { InputError } from '../domain/input-error';
import { plainText } from './plain-text';
import { splitRows, TABLE_LIMITS, tidyCell, tidyLines, tidyRows } from './table-text';

/** Rows are equally long, and empty ones are kept so that a row's index gives its line. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** XLSX and ODS are zip archives; XLS is a compound file. */
const WORKBOOK_SIGNATURES = [0x504b0304, 0xd0cf11e0];
const MOST_CELLS_ON_A_COVER = 10;

/**
 * The sheets that hold something, with nearly empty ones such as a cover last. A CSV file is one sheet.
 * `asWritten` keeps line breaks, and percentages and fractions as such.
 */
export async function readTable(file: File, asWritten = false): Promise<Sheet[]> {
  const content = await readTextOrSheets(file, asWritten);
  return typeof content === 'string'
    ? [{ name: file.name, rows: splitRows(content, asWritten ? tidyLines : tidyCell) }]
    : content;
}

export async function readTextOrSheets(file: File, asWritten = false): Promise<string | Sheet[]> {
  const values = { name: file.name };
  if (file.size > TABLE_LIMITS.megabytes * 2 ** 20) {
    throw new InputError('input:fileTooLarge', { ...values, limit: TABLE_LIMITS.megabytes });
  }
  const buffer = await file.arrayBuffer();
  const bytes = new Uint8Array(buffer);
  const isWorkbook = bytes.length >= 4 && WORKBOOK_SIGNATURES.includes(new DataView(buffer).getUint32(0));
  let content: string | Sheet[];
  try {
    content = isWorkbook ? await readSheets(bytes, asWritten) : plainText(bytes);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError('input:notATable', values);
  }
  if (typeof content === 'string' ? !/[^\s,;"]/.test(content) : content.length === 0) {
    throw new InputError('input:emptyFile', values);
  }
  return content;
}

async function readSheets(bytes: Uint8Array, asWritten: boolean): Promise<Sheet[]> {
  const { workbookSheets } = await import('./table-workbook');
  const sheets = workbookSheets(bytes, asWritten)
    .map(({ name, rows }) => ({ name, rows: tidyRows(rows, asWritten ? tidyLines : tidyCell) }))
    .filter(({ rows }) => rows.length > 0);
  const cells = sheets.map(({ rows }) => rows.flat().filter(Boolean).length);
  const coverSize = Math.min(MOST_CELLS_ON_A_COVER, Math.max(...cells) / 2);
  const covers = sheets.filter((_, index) => cells[index] <= coverSize);
  return [...sheets.filter((sheet) => !covers.includes(sheet)), ...covers];
}
