import type { Doubt } from '../../../../src/domain/essays/advice';
import { nearestMark, type Scale } from '../../../../src/domain/essays/task';
import { bandWidth } from './first-guess';

/** In errors: how far the teacher's mark may stray before it is more than a band away. */
export const SURE = { room: 2.3, nearLine: 0.2, beyond: 0.4 };
/** On a finer scale, every score is close to the next mark. */
const MOST_STEPS = 12;

const widestMargin = (scale: Scale): number =>
  scale.step * Math.max(1, Math.floor(bandWidth(scale) / scale.step + 1e-9));

export function marginOf(error: number, scale: Scale): number {
  const steps = Math.max(1, Math.round(((SURE.room + 0.3) * error) / scale.step));
  return Number(Math.min(steps * scale.step, widestMargin(scale)).toFixed(6));
}

/** The lines lie between the marks or, on a fine scale, between its six bands. */
function isNearALine(score: number, scale: Scale): boolean {
  const step = (scale.max - scale.min) / scale.step > MOST_STEPS ? bandWidth(scale) : scale.step;
  return Math.abs(score - nearestMark(score, { ...scale, step })) > (0.5 - SURE.nearLine) * step;
}

/** `score` is within the scale. */
export function doubtAbout(score: number, error: number, scale: Scale): Doubt | undefined {
  // On a scale of three marks or fewer, a step away is no longer near.
  const allowed = scale.max - scale.min > 2 * scale.step ? widestMargin(scale) + scale.step / 2 : scale.step;
  if (SURE.room * error > allowed) return 'disagreement';
  return isNearALine(score, scale) ? 'between-marks' : undefined;
}

/** `marked` are the bands of the marked essays, ascending. */
export function isBeyond(band: number, marked: number[]): boolean {
  return band < marked[0] - SURE.beyond || band > marked[marked.length - 1] + SURE.beyond;
}
