/** What the scorer measures besides the essay as a whole. */
export const TRAITS = ['content', 'organisation', 'word-choice', 'sentence-fluency', 'conventions'] as const;
export type Trait = (typeof TRAITS)[number];
export type Measure = Trait | 'overall';
/** In the order of the model's outputs. */
export const MEASURES: Measure[] = ['overall', ...TRAITS];

/** Marks run from `min` in steps, and end with `max`. */
export interface Scale {
  min: number;
  max: number;
  step: number;
}

/** One line of the teacher's rubric. */
export interface RubricTrait {
  /** Unique in the rubric. Trait marks are kept under it. */
  id: string;
  /** What it starts from, until the teacher's marks say more. `measureNamed` guesses it from a name. */
  measure: Measure;
  /** Relative: the mark is the traits' weighted mean. While all are 0 it is holistic, and they only describe the essay. */
  weight: number;
}

/** All that the engine is told about an essay question. */
export interface EssayTask {
  prompt: string;
  /** A passage that the pupils write about, or ''. */
  source: string;
  scale: Scale;
  traits: RubricTrait[];
  /** Where traits are not marked on `scale`. */
  traitScale?: Scale;
}

/** A longer essay is not read. */
export const MOST_WORDS = 5000;
export const MOST_CHARACTERS = 40_000;

export function isTooLong(text: string): boolean {
  return text.length > MOST_CHARACTERS || (text.match(/\S+/g)?.length ?? 0) > MOST_WORDS;
}

export function nearestMark(score: number, { min, max, step }: Scale): number {
  const stepped = Math.max(min, min + Math.round((score - min) / step) * step);
  const isTop = stepped >= max || max - score < Math.abs(score - stepped);
  return isTop ? max : Number(stepped.toFixed(6));
}

/** The first that matches holds, so "sentence structure" is about sentences. */
const NAMES: [Trait, RegExp][] = [
  ['sentence-fluency', /sentence|fluen|synta|flow/],
  ['conventions', /convention|gramma|spell|punctuat|mechanic|accura|\bspag\b|usage|editing/],
  ['word-choice', /word|vocab|lexi|diction|language|style|voice|phras|expression|tone|register/],
  ['organisation', /organi[sz]|structur|cohe[sr]|paragraph|narrativ|sequenc|layout|introduction|conclusion/],
  [
    'content',
    /content|idea|argu|evidence|develop|prompt|relevan|task|focus|detail|support|reason|thesis|analy/,
  ],
];

/** What a line of a rubric, in the teacher's words, seems to be about. */
export function measureNamed(name: string): Measure {
  return NAMES.find(([, pattern]) => pattern.test(name.toLowerCase()))?.[0] ?? 'overall';
}
