import { parseDecimal } from '../../domain/columns';
import { InputError } from '../../domain/input-error';
import { numberKey } from '../../domain/pupils';
import type { AnswerRow } from '../../domain/written/import';
import type { AnswerColumn } from '../../domain/written/import-columns';
import { nameKey } from '../../domain/written/writers';
import { pupilNumber, SUMMARY_ROW } from '../roster';
import { headingWords, tidyCell } from '../table-text';
import { isModelAnswerHeading, isQuestionHeading, splitTitle } from './headings';
import { type AnswersMapping, headingsAbove, isFromForm, numberedColumn, responseNumber } from './mapping';

export { type AnswersMapping, guessAnswersMapping, headingsAbove } from './mapping';

const MOST_ANSWERS = 50_000;
const UNFINISHED = /^(in progress|never submitted|overdue|abandoned|en curso|en cours|in bearbeitung)$/i;
const OPTION = /^(\(?[A-Fa-fT][.)]?|[A-F]([,;+ ]*[A-F])+|[Tt]rue|[Ff]alse|TRUE|FALSE)$/;
const POINTS_IN_TITLE = / ?[[(](\d+(?:[.,]5)?) ?(?:points?|pts?|marks?)[\])]$/i;

const nameIn = (row: string[], { nameColumns }: AnswersMapping): string =>
  tidyCell(nameColumns.map((column) => row[column]).join(' '));
const isModelAnswerRow = (row: string[], mapping: AnswersMapping): boolean =>
  isModelAnswerHeading(headingWords(nameIn(row, mapping)));

/** What a column's heading, and the columns and rows about it, say of its question. */
export function describeColumn(rows: string[][], mapping: AnswersMapping, column: number): AnswerColumn {
  const headings = headingsAbove(rows, mapping.firstRow);
  const body = rows.slice(mapping.firstRow);
  const title = headings[column];
  const response = responseNumber(title);
  const valuesBeside = (isWord: (words: string) => boolean): string[] => {
    const beside = response === undefined ? -1 : numberedColumn(headings, isWord, response);
    return body.map((row) => row[beside]).filter((cell) => cell && cell !== '-' && cell !== headings[beside]);
  };
  const answers = body.map((row) => row[column]).filter((cell) => cell && cell !== '-');
  const texts = valuesBeside(isQuestionHeading);
  // Moodle shuffles a question's options, which it lists after the text.
  const isMixed = new Set([...new Set(texts)].map(nameKey)).size > 1;
  const modelAnswer =
    valuesBeside(isModelAnswerHeading)[0] ?? body.find((row) => isModelAnswerRow(row, mapping))?.[column];
  // Google Forms gives the points in the next column, as "1.00 / 2".
  const score = headings[column + 1]?.startsWith(`${title} [`) ? body[0]?.[column + 1] : undefined;
  const points = parseDecimal((/\/ ?([\d.,]+)$/.exec(score ?? '') ?? POINTS_IN_TITLE.exec(title))?.[1] ?? '');
  const { number = response, text } = splitTitle(title.replace(POINTS_IN_TITLE, ''));
  return {
    title,
    number,
    text: response === undefined ? text : isMixed ? '' : (texts[0] ?? ''),
    modelAnswer: isMixed ? '' : (modelAnswer ?? ''),
    points: points || undefined,
    isMixed,
    holdsOptions: answers.filter((cell) => OPTION.test(cell)).length > 0.8 * answers.length,
  };
}

/** The first cell past the last heading: in a CSV file, the rest of an answer whose comma was not in quotes. */
export function strayCell(
  rows: string[][],
  { firstRow, answerColumns }: AnswersMapping,
): InputError | undefined {
  const width = headingsAbove(rows, firstRow).findLastIndex(Boolean) + 1;
  if (width === 0 || answerColumns.includes(width)) return undefined;
  const index = rows.findIndex((row, at) => at >= firstRow && row[width]);
  return index < 0
    ? undefined
    : new InputError('input:strayCell', { line: index + 1, value: rows[index][width].slice(0, 40) });
}

type Attempt = AnswerRow & { person: string; rank: number };

/**
 * Of one pupil's attempts, the last one counts that is finished and has an answer. In a teacher's own table, one
 * name twice with no number and other answers is two pupils.
 */
function settleRepeats(attempts: Attempt[], fromForm: boolean): AnswerRow[] {
  const personOf = ({ person, number, answers }: Attempt): string =>
    fromForm || number ? person : [person, ...answers].join('\n');
  const counting = new Map<string, Attempt>();
  for (const attempt of attempts) {
    if (attempt.rank >= (counting.get(personOf(attempt))?.rank ?? 0))
      counting.set(personOf(attempt), attempt);
  }
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const [person, { name, number }] of counting) {
    const key = `${nameKey(name)}\n${numberKey(number)}`;
    const use = (uses.get(key) ?? 0) + 1;
    uses.set(key, use);
    names.set(person, use > 1 && name ? `${name} (${use})` : name);
  }
  return attempts.map((attempt) => {
    const { line, number, answers, isEmpty } = attempt;
    const person = personOf(attempt);
    return {
      line,
      name: names.get(person) as string,
      number,
      answers,
      isEmpty,
      isSuperseded: counting.get(person) !== attempt,
    };
  });
}

/** A row for each pupil or attempt. One that names nobody is called after its line, by `unnamed`. */
export function answerRows(
  rows: string[][],
  mapping: AnswersMapping,
  unnamed: (line: number) => string,
): AnswerRow[] {
  const { firstRow, numberColumn, emailColumn, answerColumns } = mapping;
  if ((rows.length - firstRow) * answerColumns.length > MOST_ANSWERS) {
    throw new InputError('input:tooManyAnswers', { limit: MOST_ANSWERS });
  }
  const headings = headingsAbove(rows, firstRow);
  const fromForm = isFromForm(headings);
  // Elsewhere a lone dash may be the answer, as to "What charge has an electron?".
  const dashIsBlank = answerColumns.map((column) => responseNumber(headings[column]) !== undefined);
  const otherColumns = [...headings.keys()].filter((column) => !answerColumns.includes(column));

  const attempts = rows.slice(firstRow).flatMap((row, index): Attempt[] => {
    const line = firstRow + index + 1;
    const answers = answerColumns.map((column, at) =>
      dashIsBlank[at] && row[column] === '-' ? '' : row[column],
    );
    const hasAnswer = answers.some(Boolean);
    const about = otherColumns.map((column) => row[column]).filter(Boolean);
    const isUnfinished = about.some((cell) => UNFINISHED.test(cell));
    const lead = headingWords(about[0] ?? '');
    const isNoPupil =
      row.every((cell, column) => tidyCell(cell) === headings[column]) ||
      SUMMARY_ROW.test(lead) ||
      lead === 'overall average' ||
      isModelAnswerRow(row, mapping);
    const isHandedIn = hasAnswer || (fromForm && !isUnfinished && about.length > 1);
    const numberCell = numberColumn === null ? '' : tidyCell(row[numberColumn]);
    const isNamed = nameIn(row, mapping) !== '' || /\p{Nd}/u.test(numberCell);
    if (isNoPupil || !(isHandedIn || (isNamed && !fromForm))) return [];
    const number = numberCell && pupilNumber(numberCell, line);
    const email = row[emailColumn ?? -1]?.replace(/^anonymous$/, '') ?? '';
    const name = nameIn(row, mapping) || (number ? '' : email || unnamed(line));
    const person = [nameKey(name), numberKey(number), email.toLowerCase()].join('\n');
    return [
      {
        line,
        name,
        number,
        answers,
        isSuperseded: false,
        isEmpty: !isHandedIn,
        person,
        rank: 2 * Number(hasAnswer) + Number(!isUnfinished),
      },
    ];
  });
  const answered = new Set(attempts.filter(({ isEmpty }) => !isEmpty).map(({ person }) => person));
  return settleRepeats(
    attempts.filter(({ isEmpty, person }) => !isEmpty || !answered.has(person)),
    fromForm,
  );
}
