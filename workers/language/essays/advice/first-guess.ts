// From bands to a teacher's scale, before any of their marks.
import { mean } from 'simple-statistics';
import type { Scale } from '../../../../src/domain/essays/task';

const BANDS: Scale = { min: 1, max: 6, step: 1 };
/** Fitted on validation essays: where markers put a class's mean, and how far a large class is moved there. */
const USUAL_SHARE = 0.61;
const CENTRING = { most: 0.95, halfAtEssays: 4 };
/** A band is worth this share of the scale, and this many steps more. */
const UNIT = { share: 0.13, steps: 0.75, finest: 30 };

export const isBandScale = ({ min, max, step }: Scale): boolean =>
  min === BANDS.min && max === BANDS.max && step === BANDS.step;

/** A fifth of the scale, as a band is of six. */
export const bandWidth = ({ min, max }: Scale): number => (max - min) / (BANDS.max - BANDS.min);

export interface Guess {
  guess(band: number): number;
  /** The points that one band more earns. */
  unit: number;
}

/**
 * Bands say how an essay compares with long arguments by teenagers, and another scale is for a task of its own. So a
 * class is moved towards the part of a scale that markers mostly use. The finer a scale, the less of it they use.
 */
export function firstGuess(bands: number[], scale: Scale): Guess {
  if (isBandScale(scale)) return { guess: (band) => band, unit: 1 };
  const middle = bands.length > 0 ? mean(bands) : (BANDS.min + BANDS.max) / 2;
  const range = scale.max - scale.min;
  const share = (middle - BANDS.min) / (BANDS.max - BANDS.min);
  const centring = (CENTRING.most * bands.length) / (bands.length + CENTRING.halfAtEssays);
  const centre = scale.min + range * (share + centring * (USUAL_SHARE - share));
  const unit = range * (UNIT.share + UNIT.steps / Math.min(range / scale.step, UNIT.finest));
  return { guess: (band) => centre + unit * (band - middle), unit };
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
