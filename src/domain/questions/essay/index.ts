import type { WrittenType } from '../question-type';
import { type ShortAnswerFormat, shortAnswer } from '../short-answer';
import type { Criterion } from './rubric';

/** It keeps a short answer's fields, so that a change of type loses nothing. `text` is the prompt. */
export interface EssayFormat extends Omit<ShortAnswerFormat, 'type'> {
  type: 'essay';
  /** Marks run from this to the question's points. */
  lowest: number;
  /** Empty where the essay gets one mark as a whole. */
  traits: Criterion[];
}

export const essay: WrittenType<EssayFormat> = {
  initial: { ...shortAnswer.initial, type: 'essay', lowest: 0, traits: [] },
  usualPoints: 10,
  task: ({ text, context, step, lowest, traits }, points) => ({
    ...shortAnswer.task({ ...shortAnswer.initial, text, context, step }, points),
    // The points may have been lowered since.
    lowest: lowest < points ? lowest : 0,
    rubric: traits,
  }),
};
