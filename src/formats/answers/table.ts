import { InputError } from '../../domain/input-error';
import { readTable, type Sheet } from '../table';
import { headingWords, splitRows, TABLE_LIMITS, tidyLines, tidyRows } from '../table-text';
import { isQuestionHeading, isResponseHeading, pupilHeading } from './headings';
import { guessAnswersMapping, headingsAbove } from './mapping';

/** A table with a row for each answer, as one with a column for each question. Any other is left as it is. */
function widened(rows: string[][]): string[][] {
  const { firstRow } = guessAnswersMapping(rows);
  const headings = headingsAbove(rows, firstRow);
  const [question, answer] = [isQuestionHeading, isResponseHeading].map((isWord) =>
    headings.findIndex((heading) => isWord(headingWords(heading))),
  );
  if (question < 0 || answer < 0) return rows;
  const who = [...headings.keys()].filter(
    (column) => ![undefined, 'other'].includes(pupilHeading(headings[column])),
  );
  const places = new Map<string, number>();
  const wide = new Map<string, string[]>();
  for (const row of rows
    .slice(firstRow)
    .filter((cells) => cells[question] && cells[question] !== headings[question])) {
    const place = places.get(row[question]) ?? who.length + places.size;
    if (place >= TABLE_LIMITS.columns)
      throw new InputError('input:tooManyColumns', { limit: TABLE_LIMITS.columns });
    places.set(row[question], place);
    const pupil = who.map((column) => row[column]);
    const cells = wide.get(pupil.join('\n')) ?? [...pupil];
    cells[place] = row[answer];
    wide.set(pupil.join('\n'), cells);
  }
  const header = [...who.map((column) => headings[column]), ...places.keys()];
  return tidyRows(
    [header, ...wide.values()].map((cells) => Array.from(cells, (cell) => cell ?? '')),
    tidyLines,
  );
}

/** Answers keep their line breaks. Google Forms' zipped download is opened. */
export async function readAnswerSheets(file: File): Promise<Sheet[]> {
  const isZipped = /\.zip$/i.test(file.name) && file.size <= TABLE_LIMITS.megabytes * 2 ** 20;
  const table = isZipped ? await (await import('../table-workbook')).tableInZip(file) : file;
  return (await readTable(table, true)).map(({ name, rows }) => ({ name, rows: widened(rows) }));
}

/** Cells copied from a spreadsheet. Without a tab they are one column, whatever commas the answers have. */
export function pastedAnswerRows(text: string): string[][] {
  const rows = splitRows(text, tidyLines, '\t');
  if (rows.length === 0) throw new InputError('input:noAnswers');
  return widened(rows);
}
