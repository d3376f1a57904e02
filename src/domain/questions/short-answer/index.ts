import { DEFAULT_METHODS, type Methods } from '../../written/methods';
import type { Credit } from '../../written/task';
import type { WrittenType } from '../question-type';

export interface ModelAnswer {
  text: string;
  /** Null for full marks, whatever the question is worth. */
  points: number | null;
}

export interface ShortAnswerFormat {
  type: 'short-answer';
  text: string;
  context: string;
  modelAnswers: ModelAnswer[];
  keyIdeas: Credit[];
  keywords: string[];
  step: number;
  methods: Methods;
  /** The text of the earlier question that `methods` came from. */
  methodsFrom?: string;
  /** The teacher set `methods`, so no earlier question's replace them. */
  methodsChosen?: boolean;
}

function credits(list: ModelAnswer[], most: number): Credit[] {
  return list
    .map(({ text, points }) => ({ text: text.trim(), points: Math.min(points ?? most, most) }))
    .filter(({ text }) => text !== '');
}

export const shortAnswer: WrittenType<ShortAnswerFormat> = {
  initial: {
    type: 'short-answer',
    text: '',
    context: '',
    modelAnswers: [],
    keyIdeas: [],
    keywords: [],
    step: 1,
    methods: DEFAULT_METHODS,
  },
  usualPoints: 1,
  task: ({ text, context, modelAnswers, keyIdeas, keywords, step, methods }, points) => ({
    text: text.trim(),
    context: context.trim(),
    points,
    step,
    modelAnswers: credits(modelAnswers, points),
    keyIdeas: credits(keyIdeas, points),
    keywords: keywords.map((keyword) => keyword.trim()).filter(Boolean),
    methods,
  }),
};
