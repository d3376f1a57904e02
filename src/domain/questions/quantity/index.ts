import { possibleMarks, type QuantityRules } from '../../written/task';
import type { WrittenType } from '../question-type';
import { type ShortAnswerFormat, shortAnswer } from '../short-answer';

/** It keeps a short answer's fields, so that a change of type loses nothing. */
export interface QuantityFormat extends Omit<ShortAnswerFormat, 'type'>, QuantityRules {
  type: 'quantity';
}

export const quantity: WrittenType<QuantityFormat> = {
  initial: {
    ...shortAnswer.initial,
    type: 'quantity',
    key: '',
    tolerance: { kind: 'percent', amount: 0.5 },
    needsUnit: true,
    numberPoints: 0,
  },
  usualPoints: 1,
  task({ text, context, step, key, tolerance, needsUnit, numberPoints }, points) {
    const modelAnswers = [{ text: key, points: null }];
    // The points may have been lowered since, and the right number alone never earns them all.
    const partMarks = possibleMarks({ points, step }).filter((mark) => mark <= numberPoints && mark < points);
    return {
      ...shortAnswer.task({ ...shortAnswer.initial, text, context, step, modelAnswers }, points),
      quantity: { key, tolerance, needsUnit, numberPoints: partMarks.at(-1) ?? 0 },
    };
  },
};
