import { InputError } from '../domain/input-error';
import {
  type KeyLine,
  parseAnswers,
  parsePoints,
  parseVersion,
  readAnswers,
  readQuestion,
  versionLabel,
} from './key-answers';
import { bareColumns, type Columns, headedColumns, keyHeadingKind, type Row } from './key-columns';
import { resolveZipGrade } from './key-zipgrade';

const MOST_TITLE_ROWS = 30;

/** A key in rows and columns, or undefined if these rows are no such table. */
export function tableKeyLines(table: string[][]): KeyLine[] | undefined {
  const rows = table
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  for (const [index, row] of rows.slice(0, MOST_TITLE_ROWS).entries()) {
    const below = rows.slice(index + 1);
    if (below.length > 0 && isRowOfQuestions(row)) return readAcross(row, below);
    if (listsOnlyQuestions(row, below)) return [];
    const headed = headedColumns(row);
    if (headed) return readDown(rowsUnder(row, below, headed), headed);
    const bare = bareColumns([row, ...below]);
    if (bare) return readDown([row, ...below], bare);
    if (row.cells.filter(Boolean).every((cell) => readAnswers(cell))) break;
  }
  return undefined;
}

/** Its numbers would otherwise pass for the answers 1, 2, 3… */
function listsOnlyQuestions(header: Row, below: Row[]): boolean {
  const textOf = ({ cells }: Row): string => cells.filter(Boolean).join(' ');
  return (
    keyHeadingKind(textOf(header)) === 'question' &&
    below.length > 0 &&
    below.every((row, index) => textOf(row) === String(index + 1))
  );
}

/** Skips repeats of the header. An answer past its last column is the rest of an unquoted `3,5` or `A,B`. */
function rowsUnder(header: Row, below: Row[], { isZipGrade }: Columns): Row[] {
  const width = header.cells.findLastIndex(Boolean) + 1;
  const spilt = below.find(({ cells }) => readAnswers(cells[width] ?? '')?.length);
  if (spilt && !isZipGrade)
    throw new InputError('input:extraCell', { line: spilt.line, value: spilt.cells[width] });
  return below.filter(({ cells }) => cells.join() !== header.cells.join());
}

function isRowOfQuestions({ cells }: Row): boolean {
  const labels = cells.filter(Boolean);
  const numbers = labels
    .map(readQuestion)
    .slice(labels.findIndex((cell) => readQuestion(cell) !== undefined));
  const counts = numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
  return (
    counts &&
    labels.length - numbers.length <= 1 &&
    (numbers.length > 3 ||
      (numbers.length > 1 && labels.some((label) => /^\D/.test(label) && !versionLabel(label))))
  );
}

/** Questions along a row; under it a row for each version, and perhaps one of points. Blocks may repeat. */
function readAcross(header: Row, rows: Row[]): KeyLine[] {
  const next = rows.findIndex(isRowOfQuestions);
  const block = next < 0 ? rows : rows.slice(0, next);
  const questions = header.cells.map(readQuestion);
  const start = questions.findIndex((question) => question !== undefined);
  const labelOf = ({ cells }: Row): string => cells.slice(0, start).join(' ').trim();
  const points = block.find((row) => keyHeadingKind(labelOf(row)) === 'points');
  const lines = block
    .filter((row) => row !== points)
    .flatMap((row) => {
      const version: KeyLine['version'] = versionLabel(labelOf(row))
        ? parseVersion(labelOf(row), row.line)
        : '';
      return questions.flatMap((question, column) =>
        question === undefined
          ? []
          : {
              version,
              question,
              answers: parseAnswers(row.cells[column], row.line),
              ...(points && parsePoints(points.cells[column], points.line)),
              line: row.line,
            },
      );
    });
  return next < 0 ? lines : [...lines, ...readAcross(rows[next], rows.slice(next + 1))];
}

function readDown(rows: Row[], columns: Columns): KeyLine[] {
  let version: KeyLine['version'] = '';
  const counts = new Map<string, number>();
  const lines = rows.flatMap(({ cells, line }) => {
    if (/^totals?\b/i.test(cells.find(Boolean) ?? '')) return [];
    const label = cells[columns.version] ?? '';
    const [only, ...others] = cells.filter(Boolean);
    if (others.length === 0 && only.length > 3 && versionLabel(only)) {
      version = parseVersion(only, line);
      return [];
    }
    // An empty version is ZipGrade's primary one, and elsewhere the one above, as under a merged cell.
    if (label || columns.isZipGrade) version = label ? parseVersion(label, line) : '';
    const position = (counts.get(version) ?? 0) + 1;
    counts.set(version, position);
    return columns.answers.flatMap((answer) => {
      const value = cells[answer.column] ?? '';
      const question = answer.question < 0 ? position : readQuestion(cells[answer.question]);
      // A row typed as one cell, such as "3. B", must not pass for a note.
      if (!value && question === undefined && /\d\W+[a-f]$/i.test(only) && others.length === 0) {
        throw new InputError('input:notAQuestion', { line, value: only });
      }
      if (!value || (columns.isZipGrade && /^\[a&i\]$/i.test(value))) return [];
      if (question === undefined)
        throw new InputError('input:notAQuestion', { line, value: cells[answer.question] });
      const points = parsePoints(cells[columns.points] ?? '', line);
      return {
        version: answer.version ?? version,
        question,
        counted: answer.question < 0,
        answers: parseAnswers(value, line),
        ...points,
        line,
      };
    });
  });
  return columns.isZipGrade ? resolveZipGrade(lines) : lines;
}
