import type { Notation } from '../quantities/notation';
import type { Tolerance } from '../quantities/tolerance';
import type { Criterion } from '../questions/essay/rubric';
import type { Methods } from './methods';

/** A model answer or a key idea, and the points that it earns. */
export interface Credit {
  text: string;
  points: number;
}

export interface QuantityRules {
  /** The expected value and unit, as the teacher typed them. */
  key: string;
  tolerance: Tolerance;
  needsUnit: boolean;
  /** For the right number with a wrong or missing unit. */
  numberPoints: number;
}

/** All that the language worker is told about a question. No text in a list is blank. */
export interface Task {
  text: string;
  context: string;
  points: number;
  /** Marks go up by this, to the full points. */
  step: number;
  /** The lowest mark, where that may not be 0. A blank answer still earns nothing. */
  lowest?: number;
  modelAnswers: Credit[];
  keyIdeas: Credit[];
  /** The teacher's own. */
  keywords: string[];
  methods: Methods;
  notation?: Notation;
  /** Set for a quantity question, which these rules alone mark. */
  quantity?: QuantityRules;
  /** Set for an essay, and empty if it gets one mark as a whole. */
  rubric?: Criterion[];
}

export type MarkRange = Pick<Task, 'points' | 'step' | 'lowest'>;

/** The marks that an answer can get, from the lowest up. */
export function possibleMarks({ points, step, lowest = 0 }: MarkRange): number[] {
  const length = Math.ceil((points - lowest) / step - 1e-9);
  return [...Array.from({ length }, (_, index) => Number((lowest + index * step).toFixed(6))), points];
}

/** The model answers that earn all the points or, failing those, the key ideas as one answer. */
export function fullAnswers({ modelAnswers, keyIdeas, points }: Task): string[] {
  const full = modelAnswers.filter((answer) => answer.points >= points).map(({ text }) => text);
  return full.length > 0 || keyIdeas.length === 0 ? full : [keyIdeas.map(({ text }) => text).join('. ')];
}

/** The model answers worth less than all the points, the most valuable first. */
export function partAnswers({ modelAnswers, points }: Task): Credit[] {
  return modelAnswers.filter((answer) => answer.points < points).sort((a, b) => b.points - a.points);
}

/** The share of the points that these of the key ideas earn. */
export function ideasShare({ keyIdeas, points }: Task, found: boolean[]): number {
  const earned = keyIdeas.reduce((total, idea, index) => total + (found[index] ? idea.points : 0), 0);
  return earned > 0 ? Math.min(1, earned / points) : 0;
}
