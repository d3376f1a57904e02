import { useMemo } from 'react';
import type { MarkedTest } from '../../domain/marking/review';
import { taskIn, type WrittenQuestion } from '../../domain/questions/question';
import { currentMark, isBlank } from '../../domain/written/mark';
import type { Entry } from '../../domain/written/piles';
import type { Task } from '../../domain/written/task';
import { useSteady } from './use-steady';

/** A question's task, and those of the test's answers to it that there is anything to mark in. */
export function useEntries(
  question: WrittenQuestion,
  { test, answers }: MarkedTest,
): { task: Task; entries: Entry[] } {
  const task = useSteady(taskIn(test, question));
  const entries = useMemo(
    () =>
      answers
        .filter((answer) => answer.questionId === question.id && !isBlank(answer))
        .map((answer, index) => ({ index, answer, mark: currentMark(answer, task) })),
    [answers, question.id, task],
  );
  return { task, entries };
}
