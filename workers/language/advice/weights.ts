import type { Reading } from '../../../src/domain/written/suggestion';
import { fullAnswers, type Task } from '../../../src/domain/written/task';
import type { KernelWeights } from './kernel';
import fitted from './weights.json';

export interface Dense {
  bias: number;
  weights: Record<string, number>;
}

/** What is fitted on held-out questions, for one set of available signals. */
export interface Fusion extends Dense {
  span: number;
  /** A suggestion is sure from this chance of being right. A question's first marks show how far off the fusion is. */
  sureFrom: { untaught: number; taught: number };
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
