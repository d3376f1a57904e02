import Papa from 'papaparse';
import { InputError } from '../domain/input-error';

export const TABLE_LIMITS = { megabytes: 10, rows: 20_000, columns: 500 } as const;

/** The comma comes last, since it also occurs inside names and numbers. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 100;

/** CSV, or cells pasted from a spreadsheet. */
export function splitRows(text: string, tidy = tidyCell, separator?: string): string[][] {
  // Excel's `sep=` line is blanked, not removed, to keep the line numbers.
  const body = text
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=."?(?=\n)/i, '')
    .trimEnd();
  const delimiter = separator ?? separatorOf(body);
  const { data, errors } = Papa.parse<string[]>(withPlainQuotes(body, delimiter), {
    delimiter,
    preview: 2 * TABLE_LIMITS.rows,
  });
  const unclosed = errors.find(({ type }) => type === 'Quotes');
  if (unclosed) throw new InputError('input:unclosedQuote', { line: (unclosed.row ?? 0) + 1 });
  return tidyRows(data, tidy);
}

/**
 * Drops the spaces before a quoted cell. A cell that only begins with a quotation, as `"Hot" is the word` does,
 * is quoted whole, or it would run on into the next rows.
 */
function withPlainQuotes(text: string, delimiter: string): string {
  const quotedCell = new RegExp(`(?<=^|[${delimiter}]) *((?:"[^"]*"?)+)([^${delimiter}\\n]*)`, 'gm');
  return text.replace(quotedCell, (_, quoted: string, rest: string) =>
    rest.trim() && !quoted.includes('\n')
      ? `"${(quoted + rest).replaceAll('"', '""')}"`
      : quoted + rest.trimEnd(),
  );
}

/** The first separator that splits most lines. Papa Parse's own guess is misled by a title or a decimal comma. */
function separatorOf(text: string): string {
  const isSplittable = (cells: string[]): boolean =>
    cells.length > 1 || SEPARATORS.some((separator) => cells[0].includes(separator));
  const samples = SEPARATORS.map((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS }).data.filter(isSplittable),
  );
  // Free text may have a semicolon in most lines, but it does not make them all equally long.
  const even = samples.findIndex(
    (data) => data[0]?.length > 1 && data.every(({ length }) => length === data[0].length),
  );
  const firstSplitting = samples.findIndex((data) => data[0]?.length > 1);
  if (even >= 0 && even === firstSplitting) return SEPARATORS[even];
  // A stray quote shows that the split fell inside a quoted cell.
  const splitCounts = samples.map(
    (data) =>
      data.filter((cells) => cells.length > 1 && cells.every((cell) => cell.split('"').length % 2 === 1))
        .length,
  );
  const most = Math.max(...splitCounts);
  return SEPARATORS[splitCounts.findIndex((count) => count >= 0.75 * most)];
}

/** Cleans each cell, drops the empty rows and columns at the end, and makes the rows equally long. */
export function tidyRows(rawRows: string[][], tidy = tidyCell): string[][] {
  const rows = rawRows.map((row) => row.map((cell) => tidy(cell)));
  const widths = rows.map((row) => row.findLastIndex(Boolean) + 1);
  const height = widths.findLastIndex(Boolean) + 1;
  if (height > TABLE_LIMITS.rows) throw new InputError('input:tooManyRows', { limit: TABLE_LIMITS.rows });
  const width = Math.max(0, ...widths);
  if (width > TABLE_LIMITS.columns) {
    throw new InputError('input:tooManyColumns', { limit: TABLE_LIMITS.columns });
  }
  return rows.slice(0, height).map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
}

/** Also unwraps `="007"` and `'007`, the two ways in which people keep leading zeros from Excel. */
export function tidyLines(cell: string): string {
  return cell
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '');
}

export function tidyCell(cell: string): string {
  return tidyLines(cell.replace(/\s+/g, ' ')).replace(/ +/g, ' ');
}

/** A heading as lower-case words without Latin accents: `StudentID` and `student_id` give `student id`. */
export function headingWords(heading: string): string {
  return heading
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/#|№|\bn[°º]/gi, ' no ')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

/** Tests heading words for any of the comma-separated phrases, as whole words. */
export function anyPhrase(phrases: string): RegExp {
  return new RegExp(`(?:^| )(?:${phrases.split(',').map(headingWords).join('|')})(?: |$)`, 'u');
}

/** The zeros of the Arabic, Persian, Devanagari, Bengali, Thai, Burmese and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040, 0xff10];

export function westernDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.charCodeAt(0);
    const zero = ZEROS.find((start) => code >= start && code <= start + 9);
    return zero === undefined ? digit : String(code - zero);
  });
}
