import type { AnswerShape } from '../sheet/spec';
import { choice } from './choice';
import { isWithinReach, number } from './number';
import type { Answer, QuestionType } from './question-type';
import { selectAll } from './select-all';
import { trueFalse } from './true-false';

export const QUESTION_TYPES = { choice, 'true-false': trueFalse, 'select-all': selectAll, number };

export type QuestionTypeName = keyof typeof QUESTION_TYPES;
export type QuestionFormat = (typeof QUESTION_TYPES)[QuestionTypeName]['initial'];

export function typeOf(format: QuestionFormat): QuestionType<QuestionFormat> {
  return QUESTION_TYPES[format.type];
}

export function shapeOf(format: QuestionFormat): AnswerShape {
  return typeOf(format).shape(format);
}

/** Whether these bubbles let a pupil earn the points for an accepted answer. */
export function canBeGiven(accepted: Answer, format: QuestionFormat, shape: AnswerShape): boolean {
  if (shape.kind === 'row') return accepted.every((value) => shape.values.includes(value));
  return format.type === 'number' && isWithinReach(Number(accepted[0]), { ...format, ...shape });
}

/** The format of another type, with the same options where both have options. */
export function withType(format: QuestionFormat, type: QuestionTypeName): QuestionFormat {
  const { initial } = QUESTION_TYPES[type];
  return 'values' in initial && 'values' in format ? { ...initial, values: format.values } : initial;
}
