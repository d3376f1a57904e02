import type { AnswerShape } from '../sheet/spec';
import { choice } from './choice';
import { essay } from './essay';
import { isWithinReach, number } from './number';
import { quantity } from './quantity';
import type { Answer, BubbledType, WrittenType } from './question-type';
import { selectAll } from './select-all';
import { shortAnswer } from './short-answer';
import { trueFalse } from './true-false';

export const BUBBLED_TYPES = { choice, 'true-false': trueFalse, 'select-all': selectAll, number };
export const WRITTEN_TYPES = { 'short-answer': shortAnswer, quantity, essay };

export type BubbledTypeName = keyof typeof BUBBLED_TYPES;
export type BubbledFormat = (typeof BUBBLED_TYPES)[BubbledTypeName]['initial'];
export type WrittenFormat = (typeof WRITTEN_TYPES)[keyof typeof WRITTEN_TYPES]['initial'];
export const WRITTEN_TYPE_NAMES = Object.keys(WRITTEN_TYPES) as WrittenFormat['type'][];
export type QuestionFormat = BubbledFormat | WrittenFormat;

export function typeOf(format: BubbledFormat): BubbledType<BubbledFormat> {
  return BUBBLED_TYPES[format.type];
}

export function writtenTypeOf(format: WrittenFormat): WrittenType<WrittenFormat> {
  return WRITTEN_TYPES[format.type];
}

export function shapeOf(format: BubbledFormat): AnswerShape {
  return typeOf(format).shape(format);
}

/** Whether these bubbles let a pupil earn the points for an accepted answer. */
export function canBeGiven(accepted: Answer, format: BubbledFormat, shape: AnswerShape): boolean {
  if (shape.kind === 'row') return accepted.every((value) => shape.values.includes(value));
  return format.type === 'number' && isWithinReach(Number(accepted[0]), { ...format, ...shape });
}

/** The format of another type, with the same options where both have options. */
export function withType(format: BubbledFormat, type: BubbledTypeName): BubbledFormat {
  const { initial } = BUBBLED_TYPES[type];
  return 'values' in initial && 'values' in format ? { ...initial, values: format.values } : initial;
}
