import { InputError } from '../domain/input-error';
import type { Version } from '../domain/questions/question';
import { parseVersion, readAnswers, readQuestion, versionLabel } from './key-answers';
import { anyPhrase, headingWords } from './table-text';

export interface Row {
  cells: string[];
  line: number;
}

/** Where a table with one row a question keeps each thing. A column of -1 is absent. */
export interface Columns {
  answers: { column: number; question: number; version?: Version }[];
  version: number;
  points: number;
  isZipGrade?: boolean;
}

type HeadingKind = 'version' | 'points' | 'wording' | 'answer' | 'question';

/** The first that matches decides. */
const HEADINGS: [HeadingKind, RegExp][] = [
  ['version', /^(key |test |exam )?(versions?|versao|versi|variante?|form|set|letter|paper|вариант)$/],
  [
    'points',
    anyPhrase('points, point, pts, marks, mark, score, weight, puntos, pontos, punkte, barème, баллы'),
  ],
  ['wording', anyPhrase('text, type')],
  [
    'answer',
    anyPhrase(
      `answer, answers, ans, correct, response, key, solution, réponse, respuesta, resposta, gabarito, antwort,
      lösung, jawaban, kunci, jibu, ответ`,
    ),
  ],
  [
    'question',
    anyPhrase(
      'question, questions, q, qn, qno, no, nr, num, number, item, pregunta, questão, frage, aufgabe, soal, swali, número, вопрос',
    ),
  ],
];

const ZIPGRADE: Columns = { answers: [{ column: 2, question: 1 }], version: 0, points: 3, isZipGrade: true };

export function keyHeadingKind(cell: string): HeadingKind | undefined {
  if (readQuestion(cell) !== undefined || /\d\d/.test(cell)) return undefined;
  const words = headingWords(cell);
  return HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** The columns that this row names, or undefined if it is no header. */
export function headedColumns({ cells, line }: Row): Columns | undefined {
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || filled.every((cell) => readAnswers(cell))) return undefined;
  const kinds = cells.map(keyHeadingKind);
  // ZipGrade's first heading need only start with "Key".
  if (/^key/i.test(cells[0]) && kinds[1] === 'question' && kinds[2] === 'answer') return ZIPGRADE;
  const [question, version, points] = (['question', 'version', 'points'] as const).map((kind) =>
    kinds.indexOf(kind),
  );
  const hasOtherHeading = Math.max(question, version, points) >= 0;
  const columns = [...cells.keys()];

  // Beside an "Answer" column, columns A to D hold the options' wording, not versions.
  const plain = columns.filter((column) => kinds[column] === 'answer' && !versionLabel(cells[column]));
  if (plain.length > 0) {
    const answers = plain.map((column) => ({ column, question: questionColumnFor(column, kinds) }));
    return hasOtherHeading ? { answers, version, points } : undefined;
  }
  const versions = columns.filter((column) => column !== question && versionLabel(cells[column]));
  const isSpelledOut = versions.length > 0 && versions.every((column) => cells[column].length > 3);
  // With no answer column at all, the header still keeps the points from passing for answers.
  const isHeader = isSpelledOut || (question >= 0 && (versions.length > 0 || points === question + 1));
  const answers = (): Columns['answers'] =>
    versions.map((column) => ({ column, question, version: parseVersion(cells[column], line) }));
  return isHeader ? { answers: answers(), version, points } : undefined;
}

/** Blocks may stand side by side. Within one, "No." comes before the question's wording. */
function questionColumnFor(answer: number, kinds: (HeadingKind | undefined)[]): number {
  const inBlock = kinds.indexOf('question', kinds.slice(0, answer).lastIndexOf('answer') + 1);
  return inBlock >= 0 && inBlock < answer ? inBlock : kinds.indexOf('question');
}

/** With no header: `question, answer, points`, such pairs side by side, or ZipGrade's columns. */
export function bareColumns(rows: Row[]): Columns | undefined {
  const [{ cells: first }] = rows;
  const fitsZipGrade = ({ cells }: Row): boolean =>
    /^[a-z]?$/i.test(cells[0]) && /^\d+$/.test(cells[1] ?? '') && Boolean(cells[2]);
  if (rows.every(fitsZipGrade) && (rows.length > 1 || first[1] === '1')) return ZIPGRADE;

  const used = [...first.keys()].filter((column) => rows.some(({ cells }) => cells[column]));
  if (used.length < 2 || readQuestion(first[used[0]]) === undefined) return undefined;
  const answers: Columns['answers'] = [];
  do {
    const [question, column] = used.splice(0, 2);
    answers.push({ question, column });
  } while (readQuestion(first[used[0]] ?? '') !== undefined && /^[a-z]/i.test(first[used[1]] ?? ''));
  if (rows.length === 1 && used.length > 1) return undefined;

  const holdsLetters = (cell: string): boolean => /^[a-z]/i.test(cell) && readAnswers(cell) !== undefined;
  const unclear = rows.find(({ cells }) => used.some((column) => holdsLetters(cells[column])));
  if (unclear) throw new InputError('input:unheadedColumns', { line: unclear.line });
  const points = used.find((column) => rows.some(({ cells }) => /^[\d.,]+$/.test(cells[column]))) ?? -1;
  refuseSplitDecimal(rows, answers[0].column, points);
  return { answers, version: -1, points };
}

/** Points in only some rows, after a whole number, may be the second half of an unquoted `3,5`. */
function refuseSplitDecimal(rows: Row[], answer: number, points: number): void {
  const withPoints = rows.filter(({ cells }) => cells[points]);
  const split = withPoints.find(({ cells }) => /^-?\d+$/.test(cells[answer]));
  if (!split || withPoints.length === rows.length) return;
  throw new InputError('input:commaInList', {
    line: split.line,
    value: `${split.cells[answer]},${split.cells[points]}`,
  });
}
