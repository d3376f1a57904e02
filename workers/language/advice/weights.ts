import type { Reading } from '../../../src/domain/written/suggestion';
import { fullAnswers, type Task } from '../../../src/domain/written/task';
import type { KernelWeights } from './kernel';
import fitted from './weights.json';

export interface Dense {
  bias: number;
  weights: Record<string, number>;
}

/** The chance from which a suggestion is sure. A right answer in unexpected words looks just like a wrong one. */
export interface Thresholds {
  zero: number;
  aboveZero: number;
}

export const passes = ({ zero, aboveZero }: Thresholds, mark: number, chance: number): boolean =>
  chance >= (mark === 0 ? zero : aboveZero);

/** What is fitted on held-out questions, for one set of available signals. */
export interface Fusion extends Dense {
  span: number;
  /** A question's first marks show how far off the fusion is, so less is asked once they are in. */
  sureFrom: { untaught: Thresholds; taught: Thresholds };
}

export type Tools = 'models' | 'words';
export type Setting = `${Tools}, ${'model answer' | 'none'}`;

export interface Weights {
  /** The dense layer over the cross-encoder and the two sentence encoders. */
  joint: Dense;
  fusions: Record<Setting, Fusion>;
  kernels: Record<Tools, KernelWeights>;
}

export const WEIGHTS: Weights = fitted;

export const toolsOf = ({ features }: Reading): Tools => ('cross-encoder' in features ? 'models' : 'words');

export const settingOf = (task: Task, tools: Tools): Setting =>
  `${tools}, ${fullAnswers(task).length > 0 ? 'model answer' : 'none'}`;

export function applyDense({ bias, weights }: Dense, features: Record<string, number>): number {
  return Object.entries(weights).reduce(
    (total, [name, weight]) => total + weight * (features[name] ?? 0),
    bias,
  );
}
