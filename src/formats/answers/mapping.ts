import type { HeadingKind } from '../roster-headings';
import { headedNameColumns, isIdentifier } from '../roster-mapping';
import { headingWords, tidyCell } from '../table-text';
import {
  type AboutPupil,
  isBesideQuestion,
  isEverydayHeading,
  isModelAnswerHeading,
  isNumberKind,
  isQuestionHeading,
  isResponseHeading,
  isSubmissionHeading,
  pupilHeading,
  splitTitle,
} from './headings';

export interface AnswersMapping {
  /** The index of the first pupil's row. The headings, if there are any, are in the last filled row above it. */
  firstRow: number;
  /** Joined in this order. */
  nameColumns: number[];
  numberColumn: number | null;
  /** Tells namesakes apart, and stands in for a missing name. */
  emailColumn: number | null;
  answerColumns: number[];
}

const HEADER_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;
const DATE_AND_TIME = /\d{2,4}.*\b\d\d?:\d\d\b/;
const QUESTION_MARK = /[?？؟]$/;

const isNumberedHeading = (cell: string): boolean =>
  /^\D/.test(cell) && splitTitle(cell).number !== undefined;
const filledCount = (row: string[]): number => row.filter(Boolean).length;
const isEmailAddress = (cell: string): boolean => /^[^\s@]+@[^\s@]+$/.test(cell);
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length / 2;

export function headingsAbove(rows: string[][], firstRow: number): string[] {
  const header = rows.slice(0, firstRow).findLast(filledCount);
  // A lone cell above a wider table is its title.
  return header && filledCount(header) >= Math.min(2, header.length)
    ? header.map(tidyCell)
    : rows[0].map(() => '');
}

export function isFromForm(headings: string[]): boolean {
  const signs = headings.map(headingWords).filter(isSubmissionHeading);
  return signs.length > 1 || !signs.every(isEverydayHeading);
}

/** The column that a word and a question's number head, as Moodle's "Right answer 3" does; -1 if there is none. */
export function numberedColumn(
  headings: string[],
  isWord: (words: string) => boolean,
  number: number,
): number {
  return headings.findIndex((heading) => {
    const [, word, digits] = /^(\D{1,30}?) ?(\d+)$/.exec(heading) ?? [];
    return Number(digits) === number && isWord(headingWords(word));
  });
}

/** N, for a column headed "Response N". */
export function responseNumber(heading: string): number | undefined {
  const number = Number(/\d+$/.exec(heading)?.[0]);
  return numberedColumn([heading], isResponseHeading, number) === 0 ? number : undefined;
}

/** In a plain list, "No" or "Heat?" at the top is an answer. Taking it for a heading would shift every pupil. */
function firstInList(cells: string[]): number {
  const first = Math.max(0, cells.findIndex(Boolean));
  const lead = tidyCell(cells[first]);
  const isHeading =
    /name/i.test(pupilHeading(lead) ?? '') ||
    isResponseHeading(headingWords(lead)) ||
    isNumberedHeading(lead) ||
    (QUESTION_MARK.test(lead) && lead.split(' ').length > 3);
  return isHeading ? first + 1 : first;
}

/** The first pupil's row. A row is taken for headings only on evidence, since that leaves it out. */
function findFirstRow(rows: string[][]): number {
  if (rows[0].length === 1) return firstInList(rows.map(([cell]) => cell));
  const top = rows.slice(0, HEADER_SEARCH_ROWS).map((row) => row.map(tidyCell));
  const least = Math.max(Math.min(2, rows[0].length), Math.max(...top.map(filledCount)) / 2);
  const isFull = (row: string[]): boolean => filledCount(row) >= least;
  const namesPupil = (cell: string): boolean =>
    !cell.endsWith(':') && ![undefined, 'other'].includes(pupilHeading(cell));
  const asks = (cell: string): boolean => QUESTION_MARK.test(cell) || isNumberedHeading(cell);
  const headed = top.findIndex(
    (row) => isFull(row) && row.some((cell) => namesPupil(cell) || isSubmissionHeading(headingWords(cell))),
  );
  const first = Math.max(0, top.findIndex(isFull));
  // "No" and "Name" can be answers too, so headings far down need more than one such word.
  const isBorneOut = (row: string[]): boolean =>
    namesPupil(row.find(Boolean) ?? '') || row.filter(pupilHeading).length > 1;
  if (
    headed >= 0 &&
    (isBorneOut(top[headed]) ||
      (headed === first && top[headed].some((cell) => /name/i.test(pupilHeading(cell) ?? ''))))
  )
    return headed + 1;
  const asking = top
    .slice(0, first + 1)
    .findIndex((row) => row.filter(asks).length >= Math.max(1, (row.length - 2) / 2));
  if (asking >= 0) return asking + 1;
  const [lead = '', ...below] = top.slice(first).map((row) => row[0]);
  return !isIdentifier(lead) &&
    !isEmailAddress(lead) &&
    mostly(below, (cell) => isIdentifier(cell) || isEmailAddress(cell))
    ? first + 1
    : first;
}

/** Where no heading says whose a row is, the columns at the left may. */
function kindsByContent(headings: string[], columns: string[][]): (AboutPupil | undefined)[] {
  const kinds: (AboutPupil | undefined)[] = [];
  for (const [column, cells] of columns.slice(0, -1).entries()) {
    const heading = headings[column];
    if (cells.length === 0) continue;
    const isQuestion =
      splitTitle(heading).number !== undefined || heading.includes('?') || heading.split(' ').length > 2;
    if (isQuestion || new Set(cells).size <= cells.length / 2) break;
    const isName = (cell: string): boolean => cell.split(' ').length <= 5 && /^[^\p{Ll}\d]/u.test(cell);
    const kind = mostly(cells, isEmailAddress)
      ? 'email'
      : mostly(cells, isIdentifier)
        ? 'id'
        : mostly(cells, isName) || !kinds.some(Boolean)
          ? 'name'
          : undefined;
    if (!kind || kinds.includes('name') || kinds.includes(kind)) break;
    kinds[column] = kind;
  }
  return kinds;
}

/** A form's own "ID" numbers the responses, and a file's "No." may only count its rows. */
function numberColumnOf(
  kinds: (AboutPupil | undefined)[],
  headings: string[],
  columns: string[][],
): number | null {
  const isResponseId = (column: number): boolean =>
    column === 0 &&
    isFromForm(headings) &&
    kinds[0] !== 'pupilNumber' &&
    headings.some((heading) => /time|hora|heure|zeit/i.test(heading) && !/taken|stamp/i.test(heading));
  const usable = [...kinds.keys()].filter(
    (column) => isNumberKind(kinds[column]) && columns[column].length > 0 && !isResponseId(column),
  );
  const best = (['pupilNumber', 'id', 'serial'] as const).map((kind) =>
    usable.find((column) => kinds[column] === kind),
  );
  return best.find((column) => column !== undefined) ?? null;
}

export function guessAnswersMapping(rows: string[][], firstRow = findFirstRow(rows)): AnswersMapping {
  const headings = headingsAbove(rows, firstRow);
  const body = rows.slice(firstRow);
  // An anonymous Microsoft form has "anonymous" for every address.
  const columns = headings.map((_, column) =>
    body
      .map((row) => row[column])
      .filter((cell) => cell && cell !== 'anonymous')
      .slice(0, SAMPLE_ROWS),
  );
  const isFormColumn = (column: number): boolean =>
    column < 3 &&
    columns[column].length > 0 &&
    columns[column].every((cell) => cell.length < 40 && DATE_AND_TIME.test(cell));
  let kinds = headings.map(
    (heading, column) => pupilHeading(heading) ?? (isFormColumn(column) ? 'other' : undefined),
  );
  if (!isFromForm(headings) && kinds.every((kind) => kind === undefined || kind === 'other')) {
    const guessed = kindsByContent(
      headings,
      columns.map((cells, column) => (kinds[column] ? [] : cells)),
    );
    kinds = kinds.map((kind, column) => kind ?? guessed[column]);
  }

  const known = new Set(headings.filter(Boolean));
  const responses = headings.flatMap((heading) => responseNumber(heading) ?? []);
  const aboutResponses = responses.flatMap((number) =>
    [isQuestionHeading, isModelAnswerHeading].map((isWord) => numberedColumn(headings, isWord, number)),
  );
  const holdsAnswers = (column: number): boolean => {
    const heading = headings[column];
    if (kinds[column] || aboutResponses.includes(column) || isBesideQuestion(heading, known)) return false;
    // An empty column of a teacher's own table is one that is not typed in yet.
    if (columns[column].length === 0 && !isFromForm(headings)) return false;
    return (heading !== '' || known.size === 0) && !isModelAnswerHeading(headingWords(heading));
  };
  const filledKinds = kinds.map((kind, column) => (columns[column].length > 0 ? kind : undefined));
  const emailColumn = filledKinds.indexOf('email');
  return {
    firstRow,
    nameColumns: headedNameColumns(filledKinds as (HeadingKind | undefined)[]),
    numberColumn: numberColumnOf(kinds, headings, columns),
    emailColumn: emailColumn < 0 ? null : emailColumn,
    answerColumns: [...headings.keys()].filter(holdsAnswers),
  };
}
