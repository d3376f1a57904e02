import { type HeadingKind, headingKind, isPlainNameHeading } from './roster-headings';
import { westernDigits } from './table-text';

export interface RosterMapping {
  /** The index of the first pupil's row. */
  firstRow: number;
  /** Joined in this order. */
  nameColumns: number[];
  numberColumn: number | null;
}

type Kinds = (HeadingKind | undefined)[];

const HEADER_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;
/** How likely a column is to hold the pupil number. One that merely counts the rows ranks a little lower. */
const NUMBER_RANK: Partial<Record<HeadingKind, number>> = { pupilNumber: 8, id: 6, serial: 2 };
const UNHEADED_RANK = 2.5;

const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/.@./.test(cell) && !isIdentifier(cell);
const isDate = (cell: string): boolean =>
  /^(\d{4}([./-])\d\d?\2\d\d?|\d\d?([./-])\d\d?\3\d{2,4})\b/.test(cell);
export const isIdentifier = (cell: string): boolean =>
  /^[a-z]{0,4}[/-]?\d[\w/.,+-]*$|^\d[\d ]+$/i.test(westernDigits(cell)) && !isDate(cell);
const shareOf = (cells: string[], test: (cell: string) => boolean): number =>
  cells.filter(test).length / Math.max(1, cells.length);
const distinctShare = (cells: string[]): number => new Set(cells).size / Math.max(1, cells.length);
const filledCount = (row: string[]): number => row.filter(Boolean).length;

export function guessRosterMapping(rows: string[][]): RosterMapping {
  const headerRow = findHeaderRow(rows);
  const kinds = headerRow === undefined ? [] : rows[headerRow].map(headingKind);
  const start = headerRow === undefined ? firstFullRow(rows) : headerRow + 1;
  const body = rows.slice(start, start + SAMPLE_ROWS);
  const columns = (body[0] ?? []).map((_, column) => body.map((row) => row[column]).filter(Boolean));
  const headedNames = headedNameColumns(kinds);
  const nameColumns = headedNames.length > 0 ? headedNames : nameColumnsByContent(columns, kinds);
  const numberColumn = bestNumberColumn(columns, kinds, nameColumns);
  // A header in a language that we do not know still shows as words above the numbers.
  const hasUnknownHeader =
    headerRow === undefined && numberColumn !== null && /^\D+$/.test(westernDigits(body[0][numberColumn]));
  return { firstRow: hasUnknownHeader ? start + 1 : start, nameColumns, numberColumn };
}

/** The row with the most known headings, so that a title such as "Student list" loses to the real header. */
function findHeaderRow(rows: string[][]): number | undefined {
  const scores = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((row, index) => headerScore(row, rows.slice(index + 1).find(filledCount) ?? rows[index - 1] ?? []));
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}

/** A pupil's row may hold "No" or "Student" too, so what stands under a heading has to bear it out. */
function headerScore(row: string[], next: string[]): number {
  const kinds = row.map((cell, column) => (cell && cell !== next[column] ? headingKind(cell) : undefined));
  const known = kinds.filter(Boolean).length;
  const headsNumbers = kinds.some(
    (kind, column) => kind && kind in NUMBER_RANK && isIdentifier(next[column] ?? ''),
  );
  const headsNames = row.some((cell, column) => kinds[column] && isPlainNameHeading(cell));
  const hasNameWord = kinds.some((kind) => /name/i.test(kind ?? ''));
  if (known > 1) return headsNumbers || hasNameWord ? known : 0;
  return (headsNames || (headsNumbers && filledCount(row) > 1)) && !row.some(isIdentifier) ? 1 : 0;
}

/** Skips titles: lone cells above a table of several columns, and lines that read as a title above a list. */
function firstFullRow(rows: string[][]): number {
  const filledRows = rows.slice(0, SAMPLE_ROWS).filter(filledCount);
  const isTable = filledRows.filter((row) => filledCount(row) > 1).length >= filledRows.length / 2;
  const first = rows.findIndex((row) => filledCount(row) > 0 && !isTitle(row.filter(Boolean), isTable));
  return Math.max(0, first);
}

function isTitle([text, ...rest]: string[], aboveTable: boolean): boolean {
  if (rest.length > 0) return text.endsWith(':') || (headingKind(text) === 'other' && !text.includes(' '));
  const titleWords =
    /\b(class|classe|clase|list|liste|lista|roster|register|school|grade|term|report|export)\b|:|^#/i;
  return titleWords.test(text) || (aboveTable && (/\d/.test(text) || text.split(' ').length > 4));
}

export function headedNameColumns(kinds: Kinds): number[] {
  const all = (wanted: HeadingKind): number[] =>
    kinds.flatMap((kind, column) => (kind === wanted ? [column] : []));
  const [first, last, plain] = [all('firstName').slice(0, 1), all('lastName'), all('name').slice(0, 1)];
  if (all('fullName').length > 0) return all('fullName').slice(0, 1);
  // Beside "Prénom", "Nom" is the surname; beside "Apellidos", "Nombre" is the given name.
  if (first.length > 0) return [...first, ...all('middleName'), ...(last.length > 0 ? last : plain)];
  return [...plain, ...all('middleName'), ...last];
}

/** The first column of varied words, with the next when both hold single words: a name in two parts. */
function nameColumnsByContent(columns: string[][], kinds: Kinds): number[] {
  const holdsNames = columns.map(
    (cells, column) =>
      kinds[column] === undefined &&
      shareOf(cells, isName) >= 0.5 &&
      shareOf(cells, (cell) => cell.length > 1) > 0.5 &&
      shareOf(cells, (cell) => /^(male|female|boy|girl)$/i.test(cell)) < 0.5,
  );
  const isVaried = (column: number): boolean => holdsNames[column] && distinctShare(columns[column]) > 0.5;
  const varied = columns.findIndex((_, column) => isVaried(column));
  const first = varied >= 0 ? varied : holdsNames.indexOf(true);
  if (first < 0) return [];
  const isPart = shareOf(columns[first], (cell) => !cell.includes(' ')) >= 0.5;
  return isPart && isVaried(first + 1) ? [first, first + 1] : [first];
}

function bestNumberColumn(columns: string[][], kinds: Kinds, nameColumns: number[]): number | null {
  const ranks = columns.map((cells, column) => {
    const kind = kinds[column];
    if (nameColumns.includes(column) || shareOf(cells, isIdentifier) < 0.5) return 0;
    const countsRows = cells.every(
      (cell, row) => !isIdentifier(cell) || (/^[1-9]/.test(cell) && Math.abs(Number(cell) - row) <= 1),
    );
    if (kind !== undefined) return kind in NUMBER_RANK ? (NUMBER_RANK[kind] ?? 0) + (countsRows ? 0 : 1) : 0;
    if (distinctShare(cells) < 0.8) return 0;
    // Under a heading that we do not know, short numbers are more often marks than pupil numbers.
    if (kinds.length > 0 && !countsRows && shareOf(cells, (cell) => /^0|\d{3}/.test(cell)) < 0.8) return 0;
    return countsRows ? 1 : UNHEADED_RANK;
  });
  const best = Math.max(0, ...ranks);
  return best > 0 ? ranks.indexOf(best) : null;
}
