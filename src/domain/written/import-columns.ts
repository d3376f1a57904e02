import {
  isBubbled,
  isWritten,
  newQuestion,
  nextPosition,
  type Question,
  type WrittenQuestion,
} from '../questions/question';
import { shortAnswer } from '../questions/short-answer';
import type { Draft } from '../record';
import type { WrittenAnswer } from './answer';
import { LEFT_OUT, NEW } from './import';

/** What a file says of the question that one column answers. */
export interface AnswerColumn {
  title: string;
  number?: number;
  /** Empty where the title is only a number. */
  text: string;
  modelAnswer: string;
  points?: number;
  /** Pupils were asked different questions in it. */
  isMixed: boolean;
  /** Its answers are letters, or true and false. */
  holdsOptions: boolean;
}

interface Asked {
  test: { id: string };
  questions: Question[];
  answers: WrittenAnswer[];
}

const MOST_POINTS = 100;

const folded = (text: string): string => text.toLowerCase().replace(/[\s?:]+|\.$/g, '');
const headingOf = ({ text, title }: AnswerColumn): string => text || title;
const answeredIds = ({ answers }: Asked): Set<string> => new Set(answers.map(({ questionId }) => questionId));

/** A first guess at each column's question, which the teacher corrects. Only bubbled questions' are left out. */
export function matchColumns(columns: AnswerColumn[], asked: Asked): string[] {
  const { questions } = asked;
  const targets: (string | undefined)[] = columns.map(() => undefined);
  const free = new Set(questions.filter(isWritten));
  function pair(fits: (column: AnswerColumn, question: WrittenQuestion, index: number) => boolean): void {
    columns.forEach((column, index) => {
      const question = targets[index] ? undefined : [...free].find((other) => fits(column, other, index));
      if (!question) return;
      free.delete(question);
      targets[index] = question.id;
    });
  }
  const answered = answeredIds(asked);
  // Under another title, a column is another question than one that has its answers already.
  const couldBe = ({ text }: AnswerColumn, { id }: Question): boolean => text === '' || !answered.has(id);

  pair((column, question) => question.column === headingOf(column));
  pair(({ text }, { format }) => text !== '' && folded(format.text) === folded(text));
  const isWholeTest =
    questions.some(isWritten) &&
    columns.length === questions.length &&
    columns.every(({ number }, index) => (number ?? index + 1) === index + 1);
  const hasSheet = questions.some(isBubbled);
  columns.forEach(({ holdsOptions }, index) => {
    if (isWholeTest ? isBubbled(questions[index]) : hasSheet && holdsOptions) targets[index] ??= LEFT_OUT;
  });

  // A file may number its written questions from 1, so its numbers hold only if none is a bubbled question's.
  const numbered = ({ number = 0 }: AnswerColumn): Question | undefined => questions[number - 1];
  const open = columns.filter((_, index) => !targets[index]);
  if (!open.map(numbered).some((question) => question && isBubbled(question))) {
    pair((column, question) => numbered(column) === question && couldBe(column, question));
  }
  const isOneEach = targets.filter((target) => !target).length === free.size;
  pair((column, question) =>
    isOneEach ? couldBe(column, question) : question.format.text === '' && !answered.has(question.id),
  );
  return targets.map((target) => target ?? NEW);
}

/** The question with what it lacked and the file has. Nothing that the teacher set is changed. */
function completed(
  question: Draft<WrittenQuestion>,
  column: AnswerColumn,
  isAnswered: boolean,
): Draft<WrittenQuestion> {
  const { markings } = question;
  const format = { ...question.format, text: question.format.text || column.text };
  if (format.type === 'short-answer' && column.modelAnswer && !format.modelAnswers.some(({ text }) => text)) {
    format.modelAnswers = [{ text: column.modelAnswer, points: null }];
  }
  const isUntouched = question.format.text === '' && markings.A.points === 1 && !isAnswered;
  const points = isUntouched && column.points && column.points <= MOST_POINTS ? column.points : undefined;
  return {
    ...question,
    column: headingOf(column) || undefined,
    format,
    markings: points ? { A: { ...markings.A, points } } : markings,
  };
}

/** Each column's question as it is to be stored. A target that is no question of the test gives a new one. */
export function questionsFor(
  columns: AnswerColumn[],
  targets: string[],
  asked: Asked,
): Draft<WrittenQuestion>[] {
  const answered = answeredIds(asked);
  const written = asked.questions.filter(isWritten);
  return columns.map((column, index) => {
    const question =
      written.find(({ id }) => id === targets[index]) ??
      newQuestion(asked.test.id, nextPosition(asked.questions) + index, shortAnswer.initial);
    return completed(question, column, answered.has(question.id));
  });
}
