// Fitted by models/training/essays/fuse.py.
import fitted from './weights.json';

/** From standardised measures, and what else there is, to the band of the essay as a whole. */
export interface Fusion {
  bias: number;
  measures: number[];
  /** Where each band from 2 to 6 begins. */
  cuts: number[];
  /** The usual distance from a rater's band. */
  error: number;
}

export interface Weights {
  means: number[];
  spreads: number[];
  plain: Fusion;
  /** `model` is for the model's band, and `terms` is the worth of one unit in the pack's `terms.bin`. */
  fused: Fusion & { model: number; terms: number };
}

export const WEIGHTS: Weights = fitted;
