import type { TestData } from '../marking/pages';
import { isWritten, questionLabel, taskIn, type WrittenQuestion } from '../questions/question';
import { currentMark, isAwaited, isBlank } from './mark';

export interface QuestionProgress {
  question: WrittenQuestion;
  label: string;
  /** The answers that are not blank. */
  total: number;
  marked: number;
  blank: number;
  /** None for a dropped question, which holds no score back. */
  waiting: number;
}

/** How far the marking of each written question is. */
export function markingProgress({ test, questions, answers }: TestData): QuestionProgress[] {
  return questions.flatMap((question, index) => {
    if (!isWritten(question)) return [];
    const task = taskIn(test, question);
    const all = answers
      .filter(({ questionId }) => questionId === question.id)
      .filter((answer) => !isAwaited(answer));
    const written = all.filter((answer) => !isBlank(answer));
    const marked = written.filter((answer) => currentMark(answer, task)).length;
    const total = written.length;
    const waiting = question.markings.A.dropped ? 0 : total - marked;
    return {
      question,
      label: questionLabel(question, index),
      total,
      marked,
      blank: all.length - total,
      waiting,
    };
  });
}
