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
import { resolveZipGrade } from './key-zipgrade';
import { anyPhrase, headingWords } from './table-text';

interface Row {
  cells: string[];
  line: number;
}

/** Where a table with one row a question keeps each thing. A column of -1 is absent. */
interface Columns {
  answers: { column: number; question: number; version?: string }[];
  version: number;
  points: number;
  isZipGrade: boolean;
}

const QUESTION = anyPhrase(
  'question, questions, q, qn, qno, no, nr, num, number, item, pregunta, questão, frage, aufgabe, soal, swali, número, вопрос',
);
const ANSWER = anyPhrase(
  'answer, answers, ans, correct, response, key, solution, réponse, respuesta, resposta, gabarito, antwort, lösung, jawaban, kunci, jibu, ответ',
);
const VERSION = /^(key |test |exam )?(versions?|versao|versi|variante?|form|set|letter|paper|вариант)$/;
const POINTS = anyPhrase(
  'points, point, pts, marks, mark, score, weight, puntos, pontos, punkte, barème, баллы',
);

/** A key in rows and columns, or undefined if these rows are no such table. */
export function tableKeyLines(table: string[][]): KeyLine[] | undefined {
  const used = (table[0] ?? []).map((_, column) => table.some((cells) => cells[column]));
  const rows = table
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
  for (const [index, row] of rows.entries()) {
    const below = rows.slice(index + 1);
    if (below.length > 0 && isRowOfQuestions(row)) return readAcross(row, below);
    const headed = headedColumns(row);
    if (headed) return readDown(rowsUnder(row, below, headed), headed);
    const bare = bareColumns(row, below, used);
    if (bare) return readDown([row, ...below], bare);
    if (row.cells.filter(Boolean).every((cell) => readAnswers(cell))) break;
  }
  return undefined;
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
  const points = block.find((row) => POINTS.test(headingWords(labelOf(row))));
  const lines = block
    .filter((row) => row !== points)
    .flatMap((row) => {
      const version = versionLabel(labelOf(row)) ? parseVersion(labelOf(row), row.line) : 'A';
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

function headedColumns({ cells, line }: Row): Columns | undefined {
  const headings = cells.map(headingWords);
  if (cells.filter(Boolean).length < 2 || cells.some((cell) => /\d\d/.test(cell))) return undefined;
  const version = headings.findIndex((words) => VERSION.test(words));
  const points = headings.findIndex((words) => POINTS.test(words));
  const kinds = headings.map((words, column) => {
    if (column === version || column === points) return undefined;
    if (/\b(text|type)\b/.test(words)) return undefined;
    return ANSWER.test(words) ? 'answer' : QUESTION.test(words) && !/\d/.test(words) ? 'question' : undefined;
  });
  const questionFor = (column: number): number => {
    // Blocks may stand side by side; within one, "No." comes before the question's wording.
    const found = kinds.indexOf('question', kinds.slice(0, column).lastIndexOf('answer') + 1);
    return found >= 0 && found < column ? found : kinds.indexOf('question');
  };
  const columns = [...cells.keys()];
  // Beside an "Answer" column, columns A to D hold the options' wording.
  const plain = columns.filter((column) => kinds[column] === 'answer' && !versionLabel(cells[column]));
  const versioned = columns.filter((column) => kinds[column] !== 'question' && versionLabel(cells[column]));
  const isHeader =
    kinds.includes('question') ||
    (plain.length > 0 ? points + version > -2 : versioned.every((column) => cells[column].length > 3));
  const answers =
    plain.length > 0
      ? plain.map((column) => ({ column, question: questionFor(column) }))
      : versioned.map((column) => ({ column, question: kinds.indexOf('question'), version: cells[column] }));
  if (
    !isHeader ||
    answers.length === 0 ||
    (plain.length === 0 && cells.filter(Boolean).every((cell) => readAnswers(cell)))
  )
    return undefined;
  // ZipGrade's first heading need only start with "Key".
  if (/^key/.test(headings[0]) && kinds[1] === 'question' && kinds[2] === 'answer') return ZIPGRADE_COLUMNS;
  return {
    answers: answers.map((answer) =>
      'version' in answer ? { ...answer, version: parseVersion(String(answer.version), line) } : answer,
    ),
    version,
    points,
    isZipGrade: false,
  };
}

const ZIPGRADE_COLUMNS: Columns = {
  answers: [{ column: 2, question: 1 }],
  version: 0,
  points: 3,
  isZipGrade: true,
};

/** With no header: `question, answer, points`, or ZipGrade's `version, question, answer, points`. */
function bareColumns(row: Row, below: Row[], used: boolean[]): Columns | undefined {
  const { cells, line } = row;
  const fitsZipGrade = ({ cells }: Row): boolean =>
    /^[a-z]?$/i.test(cells[0]) && /^\d+$/.test(cells[1] ?? '') && Boolean(cells[2]);
  if (fitsZipGrade(row) && below.every(fitsZipGrade) && (below.length > 0 || cells[1] === '1'))
    return ZIPGRADE_COLUMNS;
  const [question, column, ...rest] = [...used.keys()].filter((index) => used[index]);
  if (column === undefined || readQuestion(cells[question]) === undefined) return undefined;
  const isPair = (index: number): boolean =>
    readQuestion(cells[rest[index]]) !== undefined && /^[a-z]/i.test(cells[rest[index + 1]] ?? '');
  const pairs = rest.flatMap((start, index) =>
    index % 2 === 0 && isPair(index) ? { question: start, column: rest[index + 1] } : [],
  );
  const extra = rest.slice(2 * pairs.length);
  if (below.length === 0 && extra.length > 1) return undefined;
  const unclear = [row, ...below].find(({ cells }) =>
    extra.some((index) => /^[a-z]/i.test(cells[index]) && readAnswers(cells[index])),
  );
  if (unclear) throw new InputError('input:unheadedColumns', { line: unclear.line });
  const points = extra.find((index) => [row, ...below].some(({ cells }) => /^[\d.,]+$/.test(cells[index])));
  // Points in only some rows are more likely the second half of an unquoted 3,5.
  const split =
    points !== undefined &&
    !cells.concat(below.map(({ cells }) => cells[points])).every(Boolean) &&
    [row, ...below].find(({ cells }) => cells[points] && /^-?\d+$/.test(cells[column]));
  if (split)
    throw new InputError('input:commaInList', {
      line: split.line ?? line,
      value: `${split.cells[column]},${split.cells[points]}`,
    });
  return { answers: [{ question, column }, ...pairs], version: -1, points: points ?? -1, isZipGrade: false };
}

function readDown(rows: Row[], columns: Columns): KeyLine[] {
  let version = 'A';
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
        answers: parseAnswers(value, line),
        ...points,
        line,
      };
    });
  });
  return columns.isZipGrade ? resolveZipGrade(lines) : lines;
}
