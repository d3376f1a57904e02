// Builders for the unit tests.
import { newId } from '../record';
import { stored } from '../testing';
import type { WrittenAnswer } from './answer';

export function writtenAnswer(text: string, fields: Partial<WrittenAnswer> = {}): WrittenAnswer {
  const writer = { name: 'Pupil', number: '' };
  const untouched = { mark: null, alone: false, comments: [], feedback: null };
  return stored({
    id: newId(),
    testId: 'test',
    questionId: 'question',
    writer,
    text,
    ...untouched,
    ...fields,
  });
}
