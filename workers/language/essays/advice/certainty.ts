import type { Doubt, EssaySuggestion } from '../../../../src/domain/essays/advice';
import { nearestMark, type Scale } from '../../../../src/domain/essays/task';
import { bandWidth } from './first-guess';

/** How many errors must fit between the likeliest mark and the nearest one that is more than a band off. */
const ROOM = 1.9;
/** All but one mark in a hundred lie within this many errors. */
const NEARLY_ALL = 2.6;
/** As a share of the distance between two lines. */
const NEAR_A_LINE = 0.15;
/** In bands. */
const BEYOND = 0.4;
/** On a finer scale, every score is close to the next mark. */
const MOST_STEPS = 12;

const widestMargin = (scale: Scale): number =>
  scale.step * Math.max(1, Math.floor(bandWidth(scale) / scale.step + 1e-9));

export function marginOf(error: number, scale: Scale): number {
  const steps = Math.max(1, Math.round((NEARLY_ALL * error) / scale.step));
  return Number(Math.min(steps * scale.step, widestMargin(scale)).toFixed(6));
}

/** The lines lie between the marks or, on a fine scale, between its six bands. */
function isNearALine(score: number, scale: Scale): boolean {
  const step = (scale.max - scale.min) / scale.step > MOST_STEPS ? bandWidth(scale) : scale.step;
  return Math.abs(score - nearestMark(score, { ...scale, step })) > (0.5 - NEAR_A_LINE) * step;
}

export function doubtAbout(
  { score, mark }: EssaySuggestion,
  expected: number,
  error: number,
  scale: Scale,
): Doubt | undefined {
  // On a scale of three marks or fewer, a step away is no longer near.
  const allowed = scale.max - scale.min > 2 * scale.step ? widestMargin(scale) + scale.step / 2 : scale.step;
  if (ROOM * error > allowed) return 'disagreement';
  const isTight = ROOM * error > allowed - Math.abs(expected - mark);
  return isTight || isNearALine(score, scale) ? 'between-marks' : undefined;
}

/** `marked` are the bands of the marked essays, ascending. */
export function isBeyond(band: number, marked: number[]): boolean {
  return band < marked[0] - BEYOND || band > marked[marked.length - 1] + BEYOND;
}
