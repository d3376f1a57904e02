import { InputError } from '../domain/input-error';
import type { RosterEntry } from '../domain/pupils';
import { isPlainNameHeading } from './roster-headings';
import { guessRosterMapping, type RosterMapping } from './roster-mapping';
import { anyPhrase, headingWords, splitRows, tidyRows, westernDigits } from './table-text';

export { guessRosterMapping, type RosterMapping };

export const SUMMARY_ROW =
  /^((grand |sub ?)?totals?|totale|totaal|gesamt|summe|sum|jumla|jumlah|итого|всего|average|count|points possible|manual posting|muted|date|points|signature|end of (list|report))( (\d.*|of .*|pupils.*|students.*|boys.*|girls.*))?$/u;
const NOTE_ROW = anyPhrase(
  'generated, exported, printed, created, page, source, note, notes, pupils, students, rows, records',
);

/** Throws an InputError, naming the line, for a number that is damaged or that two pupils share. */
export function rosterFromRows(rows: string[][], mapping: RosterMapping): RosterEntry[] {
  const { firstRow, nameColumns, numberColumn } = mapping;
  const header = rows.slice(0, firstRow).findLast((row) => row.some(Boolean)) ?? [];
  const isPupil = pupilRowTest(header);
  const nameOf = (row: string[]): string => nameColumns.flatMap((column) => row[column] || []).join(' ');
  const lastNamed = rows.findLastIndex((row) => isPupil(row) && nameOf(row));
  const pupils: RosterEntry[] = [];
  const holders = new Map<string, { name: string; line: number }>();
  // Registers often end in numbered rows that are still empty.
  for (let index = firstRow; index <= (nameColumns.length > 0 ? lastNamed : rows.length - 1); index++) {
    const row = rows[index];
    if (!isPupil(row)) continue;
    const line = index + 1;
    const number = numberColumn === null ? '' : pupilNumber(row[numberColumn] ?? '', line);
    const name = nameOf(row) || number;
    if (!name) continue;
    // 007 and 7 are bubbled alike.
    const bubbled = number.replace(/^0+(?=.)/, '');
    const holder = holders.get(bubbled);
    if (holder?.name === name) continue;
    if (holder)
      throw new InputError('input:sharedNumber', {
        number,
        line,
        name,
        otherLine: holder.line,
        otherName: holder.name,
      });
    if (number) holders.set(bubbled, { name, line });
    pupils.push({ name, number });
  }
  return pupils;
}

/** Leaves out repeated headers, totals, footnotes, and OneRoster's teachers and deleted users. */
function pupilRowTest(header: string[]): (row: string[]) => boolean {
  const headings = header.map(headingWords);
  const [role, status] = headings.includes('sourced id')
    ? ['role', 'status'].map((name) => headings.indexOf(name))
    : [];
  return (row) => {
    const cells = row.filter(Boolean);
    if (cells.length === 0 || row.every((cell, column) => cell === header[column])) return false;
    if ((row[role] ?? 'student').toLowerCase() !== 'student' || row[status] === 'tobedeleted') return false;
    const words = headingWords(cells[0]);
    const isNote =
      cells.length === 1 && (/^#|: /.test(cells[0]) || (NOTE_ROW.test(words) && /\d/.test(words)));
    return (
      !isNote &&
      !SUMMARY_ROW.test(words) &&
      cells[0] !== 'Student, Test' &&
      /[\p{L}\p{N}]/u.test(cells.join(''))
    );
  };
}

export function pupilNumber(cell: string, line: number): string {
  const text = westernDigits(cell);
  const exponent = /^\d(?:[.,](\d+))?E\+(\d+)$/i.exec(text);
  if (exponent) {
    const [, decimals = '', power] = exponent;
    if (decimals.length < Number(power)) throw new InputError('input:roundedNumber', { line, value: cell });
    return text[0] + decimals.slice(0, Number(power));
  }
  if (!/\d/.test(text) && /^(n\/?a|none|null|\W*)$/i.test(text)) return '';
  // What a spreadsheet's number format adds: 1,043 and 1043.00 are both 1043.
  const formatted = /^(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{0,2})?$/.exec(text);
  return formatted ? formatted[1].replace(/\D/g, '') : text;
}

/** Names that are typed or pasted, one a line, with or without a number before or after each. */
export function parseRosterText(text: string): RosterEntry[] {
  const lines = tidyRows(text.split(/\r\n?|\n/).map((line) => [line])).map(([line]) => line);
  const hasHeader = lines.find(Boolean)?.split(/[,;]/).some(isPlainNameHeading);
  const isOneList = lines.filter(Boolean).length === 1 && /^\D+([,;]\D+){2}$/.test(text);
  if (isOneList && !hasHeader) return text.split(/[,;]/).flatMap(parseRosterText);
  if (/\S *\t+ *\S/.test(text) || (hasHeader && /[,;]/.test(lines.find(Boolean) ?? ''))) {
    const rows = splitRows(text);
    return rosterFromRows(rows, guessRosterMapping(rows));
  }
  const firstRow = hasHeader ? lines.findIndex(Boolean) + 1 : 0;
  return rosterFromRows(splitTypedLines(lines), { firstRow, nameColumns: [0], numberColumn: 1 });
}

function splitTypedLines(lines: string[]): string[][] {
  const parts = lines.map((line) => {
    const [, before = '', rest] =
      /^(?:[-*•] )?(?:(\d+)[ .):,;–-]+(?=\D))?(.*)$/.exec(westernDigits(line)) ?? [];
    const [, stem = rest, gap = '', after = ''] = /^(.*?[^ ,;:(#–-])([ ,;:(#–-]+)(\d+)\)?$/.exec(rest) ?? [];
    return { before, rest, stem, gap, after };
  });
  // In "Pupil 01", "Pupil 02" the digits are all that tells the names apart, so they belong to the names.
  const stems = parts.filter(({ gap }) => gap === ' ').map(({ stem }) => stem);
  const digitsAreNames = new Set(stems).size === 1 && (stems.length > 1 || !stems[0].includes(' '));
  const numbered = parts.map((part) =>
    part.gap === ' ' && digitsAreNames && part.after.length < 3
      ? { ...part, stem: part.rest, after: '' }
      : part,
  );
  const countsLines = numbered.some(({ before, after }) => before && after);
  return numbered.map(({ before, stem, after }) => [
    stem.replace(/^"(.*)"$/, '$1'),
    after || (countsLines ? '' : before),
  ]);
}
