import { t } from 'i18next';
import { InputError } from '../../domain/input-error';
import { writerOf } from '../../domain/marking/papers';
import type { MarkedTest } from '../../domain/marking/review';
import type { WrittenQuestion } from '../../domain/questions/question';
import type { Draft } from '../../domain/record';
import { SHEET_LIMITS } from '../../domain/sheet/spec';
import {
  type AnswerChanges,
  type AnswerRow,
  answerChanges,
  LEFT_OUT,
  matchRows,
  NEW,
} from '../../domain/written/import';
import { matchColumns, questionsFor } from '../../domain/written/import-columns';
import {
  type AnswersMapping,
  answerRows,
  describeColumn,
  guessAnswersMapping,
  headingsAbove,
} from '../../formats/answers';

export const NAME = 'name';
export const NUMBER = 'number';

/** How a table is to be read: first a guess, and then as the teacher has corrected it. */
export interface ImportChoices {
  rows: string[][];
  mapping: AnswersMapping;
  /** For each of the mapping's answer columns, a question's id or NEW. */
  questions: Record<number, string>;
  /** The columns that seem to answer bubbled questions. */
  bubbled: number[];
  /** By line, where the teacher sent a row. */
  pupils: Record<number, string>;
  /** Rows that name nobody follow the class list. */
  inClassOrder: boolean;
}

export function guessChoices(
  rows: string[][],
  marked: MarkedTest,
  shownId?: string,
  firstRow?: number,
): ImportChoices {
  const mapping = guessAnswersMapping(rows, firstRow);
  const found = mapping.answerColumns;
  const columns = found.map((column) => describeColumn(rows, mapping, column));
  const isUntitled = columns.length === 1 && !columns[0].text && !columns[0].number;
  const targets = isUntitled && shownId ? [shownId] : matchColumns(columns, marked);
  return {
    rows,
    mapping: { ...mapping, answerColumns: found.filter((_, index) => targets[index] !== LEFT_OUT) },
    questions: Object.fromEntries(found.map((column, index) => [column, targets[index]])),
    bubbled: found.filter((_, index) => targets[index] === LEFT_OUT),
    pupils: {},
    inClassOrder: false,
  };
}

/** NAME, NUMBER, LEFT_OUT, NEW or a question's id. */
export function roleOf({ mapping, questions }: ImportChoices, column: number): string {
  if (mapping.answerColumns.includes(column)) return questions[column];
  if (mapping.numberColumn === column) return NUMBER;
  const standsIn =
    mapping.emailColumn === column && mapping.nameColumns.length === 0 && mapping.numberColumn === null;
  return standsIn || mapping.nameColumns.includes(column) ? NAME : LEFT_OUT;
}

export function withRole(choices: ImportChoices, column: number, role: string): ImportChoices {
  const { mapping } = choices;
  const listed = (columns: number[], isIn: boolean): number[] => [
    ...columns.filter((other) => other !== column),
    ...(isIn ? [column] : []),
  ];
  const unless = (other: number | null): number | null => (other === column ? null : other);
  return {
    ...choices,
    questions: { ...choices.questions, [column]: role },
    mapping: {
      ...mapping,
      nameColumns: listed(mapping.nameColumns, role === NAME),
      numberColumn: role === NUMBER ? column : unless(mapping.numberColumn),
      emailColumn: unless(mapping.emailColumn),
      answerColumns: listed(mapping.answerColumns, ![NAME, NUMBER, LEFT_OUT].includes(role)).sort(
        (a, b) => a - b,
      ),
    },
  };
}

export function namesNobody({ nameColumns, numberColumn, emailColumn }: AnswersMapping): boolean {
  return nameColumns.length === 0 && numberColumn === null && emailColumn === null;
}

function guessPupils(people: AnswerRow[], choices: ImportChoices, { papers }: MarkedTest): string[] {
  const { rows, mapping, inClassOrder } = choices;
  if (!inClassOrder || !namesNobody(mapping)) return matchRows(people, papers);
  // An empty row is a pupil's place too, even at the very top.
  const start = rows.slice(0, mapping.firstRow).some((row) => row.some(Boolean)) ? mapping.firstRow : 0;
  return people.map(({ line }) => (papers[line - 1 - start]?.pupil ? papers[line - 1 - start].key : NEW));
}

export interface ImportPlan {
  people: AnswerRow[];
  /** Each row's paper, as guessed and as it now stands. */
  guesses: string[];
  targets: string[];
  questions: Draft<WrittenQuestion>[];
  newQuestions: number;
  /** How many rows go to none of the pupils, where there are any to go to. */
  strangers: number;
  /** The headings of columns in which pupils were asked different questions. */
  mixed: string[];
  changes: AnswerChanges;
}

/** Throws an InputError for choices that cannot be stored. */
export function planImport(choices: ImportChoices, marked: MarkedTest): ImportPlan {
  const { rows, mapping } = choices;
  // A class list already shows who has no answers.
  const people = answerRows(rows, mapping, (line) => t('answers:import.row', { line })).filter(
    ({ isEmpty }) => !isEmpty || marked.pupils.length === 0,
  );
  if (people.every(({ isEmpty }) => isEmpty) || mapping.answerColumns.length === 0)
    throw new InputError('input:noAnswers');
  const chosen = mapping.answerColumns.map((column) => choices.questions[column]);
  const twice = chosen.find((id, index) => id !== NEW && chosen.indexOf(id) < index);
  if (twice) {
    const headings = headingsAbove(rows, mapping.firstRow);
    const [first, second] = mapping.answerColumns
      .filter((column) => choices.questions[column] === twice)
      .map((column) => columnName(headings, column));
    throw new InputError('input:columnsShareQuestion', { first, second });
  }
  const newQuestions = chosen.filter((id) => id === NEW).length;
  if (newQuestions > 0 && marked.questions.length + newQuestions > SHEET_LIMITS.questions) {
    throw new InputError('input:tooManyColumnsOfAnswers', { limit: SHEET_LIMITS.questions });
  }
  const columns = mapping.answerColumns.map((column) => describeColumn(rows, mapping, column));
  const questions = questionsFor(columns, chosen, marked);
  const guesses = guessPupils(people, choices, marked);
  const targets = people.map(({ line }, index) => choices.pupils[line] ?? guesses[index]);
  return {
    people,
    guesses,
    targets,
    questions,
    newQuestions,
    strangers: marked.papers.some(writerOf) ? targets.filter((target) => target === NEW).length : 0,
    mixed: columns.filter(({ isMixed }) => isMixed).map(({ title }) => title),
    changes: answerChanges(people, targets, questions, marked),
  };
}

export function columnName(headings: string[], column: number): string {
  return headings[column] || t('answers:import.column', { number: column + 1 });
}
