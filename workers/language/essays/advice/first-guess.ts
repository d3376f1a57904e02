// From bands to a teacher's scale, before any of their marks.
import { mean } from 'simple-statistics';
import type { Scale } from '../../../../src/domain/essays/task';

export const BANDS: Scale = { min: 1, max: 6, step: 1 };
export const GUESS = { usualShare: 0.58, centring: 0.8, essaysToCentre: 4, spread: 1 };

export const isBandScale = ({ min, max, step }: Scale): boolean =>
  min === BANDS.min && max === BANDS.max && step === BANDS.step;

/** A fifth of the scale, as a band is of six. */
export const bandWidth = ({ min, max }: Scale): number => (max - min) / (BANDS.max - BANDS.min);

/** The class's mean on the scale, and the points that one band above it earns. */
export interface Guess {
  centre: number;
  unit: number;
}

/**
 * Bands say how an essay compares with long arguments by teenagers, and another scale is for a task of its own. So a
 * class is moved towards the part of a scale that markers mostly use. The finer a scale, the less of it they use.
 */
export function firstGuess(bands: number[], scale: Scale): Guess {
  const band = bands.length > 0 ? mean(bands) : (BANDS.min + BANDS.max) / 2;
  if (isBandScale(scale)) return { centre: band, unit: 1 };
  const range = scale.max - scale.min;
  const share = (band - BANDS.min) / (BANDS.max - BANDS.min);
  const centring = (GUESS.centring * bands.length) / (bands.length + GUESS.essaysToCentre);
  const steps = Math.min(range / scale.step, 30);
  return {
    centre: scale.min + range * (share + centring * (GUESS.usualShare - share)),
    unit: range * (0.13 + 0.55 / steps) * GUESS.spread,
  };
}

/** Stretches a band so that it rounds as the cut points divide it. */
export function throughCuts(band: number, cuts: number[]): number {
  const below = Math.min(
    Math.max(
      cuts.findLastIndex((cut) => cut <= band),
      0,
    ),
    cuts.length - 2,
  );
  return BANDS.min + 0.5 + below + (band - cuts[below]) / (cuts[below + 1] - cuts[below]);
}
