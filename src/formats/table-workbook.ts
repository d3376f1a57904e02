import { type CellObject, CFB, read, SSF } from '@e965/xlsx';
import { InputError } from '../domain/input-error';
import type { Sheet } from './table';
import { TABLE_LIMITS } from './table-text';

/** Spreadsheets keep this many digits of a number. */
const SIGNIFICANT_DIGITS = 15;

/** The visible sheets of an XLSX, XLS or ODS file, as text. */
export function workbookSheets(bytes: Uint8Array, asWritten: boolean): Sheet[] {
  // Stopping well past the limit bounds the work, and a list that is too long is still seen to be so.
  const workbook = read(bytes, { dense: true, cellNF: true, sheetRows: 2 * TABLE_LIMITS.rows });
  return workbook.SheetNames.filter((_, index) => !workbook.Workbook?.Sheets?.[index]?.Hidden).map(
    (name) => ({
      name,
      rows: Array.from(workbook.Sheets[name]['!data'] ?? [], (row) =>
        Array.from(row ?? [], asWritten ? writtenText : cellText),
      ),
    }),
  );
}

/** The one table in a zip archive. */
export async function tableInZip(file: File): Promise<File> {
  const values = { name: file.name };
  let entries: { name: string; content: Uint8Array }[];
  try {
    entries = CFB.read(new Uint8Array(await file.arrayBuffer()), { type: 'array' }).FileIndex;
  } catch {
    throw new InputError('input:notATable', values);
  }
  const tables = entries.filter(({ name }) => /^(?!\._).*\.(csv|tsv|xlsx?|ods)$/i.test(name));
  if (tables.length !== 1) throw new InputError('input:notOneTable', values);
  return new File([new Uint8Array(tables[0].content)], file.name);
}

function cellText(cell: CellObject | undefined): string {
  if (cell?.v === undefined) return '';
  if (cell.t === 'b') return cell.v ? 'TRUE' : 'FALSE';
  const shown = cell.w ?? String(cell.v);
  if (cell.t !== 'n' || typeof cell.v !== 'number' || SSF.is_date(cell.z ?? '')) return shown;
  // A format such as 00000 supplies leading zeros; any other format may round, so the value is used.
  if (/^0\d+$/.test(shown) && Number(shown) === cell.v) return shown;
  if (Math.abs(cell.v) >= 10 ** SIGNIFICANT_DIGITS) return cell.v.toExponential().toUpperCase();
  return String(Number(cell.v.toPrecision(SIGNIFICANT_DIGITS)));
}

/** A spreadsheet stores a typed 50% or 1 1/2 as a plain number, which would be another answer. */
function writtenText(cell: CellObject | undefined): string {
  if (typeof cell?.v !== 'number' || !cell.w) return cellText(cell);
  if (cell.w.endsWith('%')) return `${Number((100 * cell.v).toPrecision(SIGNIFICANT_DIGITS))}%`;
  return /[/\p{Sc}]/u.test(cell.w) ? cell.w : cellText(cell);
}
