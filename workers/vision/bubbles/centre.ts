import type { Point } from '../../../src/domain/sheet/layout';
import { clamp, evenlySpread, mean, meanOfEach, median, quantile } from '../numbers';
import { blurred, PALEST_PRINT, PATCH_AREA, PATCH_SIDE, type Patch } from './patch';

const MOST_OFFSET = 4;
/** Pixels by which a bubble may differ from its row. A mark is not always in the middle, so it has less say. */
const LEEWAY = { empty: 4, marked: 1.2 };

/** The patch being matched, with bare paper above and below it, so that any step stays inside. */
const MARGIN = (MOST_OFFSET + 2) * PATCH_SIDE;
const framed = new Float32Array(PATCH_AREA + 2 * MARGIN);

/** Four sums at once, which the processor can overlap. */
function overlap(look: Patch, step: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let index = 0, at = MARGIN + step; index < PATCH_AREA; index += 4, at += 4) {
    a += look[index] * framed[at];
    b += look[index + 1] * framed[at + 1];
    c += look[index + 2] * framed[at + 2];
    d += look[index + 3] * framed[at + 3];
  }
  return a + b + c + d;
}

/** Where the look best matches the patch: climbs to the best whole pixel, then fits a parabola. */
function climb(look: Patch, patch: Patch, darkest: number, from: Point): Point {
  // Ink darker than the print is a mark, which should not pull harder than the outline.
  for (let index = 0; index < PATCH_AREA; index++)
    framed[MARGIN + index] = Math.min(patch[index], 1.5 * darkest);
  let [x, y] = [Math.round(from.x), Math.round(from.y)];
  let here = overlap(look, y * PATCH_SIDE + x);
  for (;;) {
    const step = y * PATCH_SIDE + x;
    const left = overlap(look, step - 1);
    const right = overlap(look, step + 1);
    const up = overlap(look, step - PATCH_SIDE);
    const down = overlap(look, step + PATCH_SIDE);
    const best = Math.max(left, right, up, down);
    if (!(best > here) || Math.max(Math.abs(x), Math.abs(y)) >= MOST_OFFSET) {
      const peak = (before: number, after: number): number =>
        clamp((after - before) / (2 * (2 * here - before - after)), -0.5, 0.5) || 0;
      return { x: x + peak(left, right), y: y + peak(up, down) };
    }
    if (best === left || best === right) x += best === left ? -1 : 1;
    else y += best === up ? -1 : 1;
    here = best;
  }
}

function moved(patch: Patch, { x, y }: Point): Patch {
  const step = Math.round(y) * PATCH_SIDE + Math.round(x);
  const result = new Float32Array(PATCH_AREA);
  result.set(step > 0 ? patch.subarray(step) : patch.subarray(0, PATCH_AREA + step), Math.max(0, -step));
  return result;
}

/**
 * How far each bubble's print is from the middle of its patch, in cells. A thin outline matches in many
 * wrong places, so a blurred look leads the way and a sharp one finishes.
 */
export function offsetsOfPrint(rows: Patch[][]): Point[][] {
  const inks = rows.map((row) => row.map((patch) => mean(patch)));
  const usualInk = quantile(inks.flat(), 0.45);
  const lighter = rows.flatMap((row, index) => row.filter((_, at) => inks[index][at] <= usualInk));
  const rough = meanOfEach(lighter);
  const [paper, darkest] = [quantile(rough, 0.3), quantile(rough, 0.95)];
  if (darkest - paper < PALEST_PRINT) return rows.map((row) => row.map(() => ({ x: 0, y: 0 })));
  const printOf = (look: Patch): Patch => look.map((ink) => Math.max(0, ink - paper));

  const soft = printOf(blurred(blurred(blurred(meanOfEach([rough, rough.toReversed()])))));
  const centred = { x: 0, y: 0 };
  const models = evenlySpread(lighter, 60);
  const leads = models.map((patch) => climb(soft, patch, darkest, centred));
  const sharp = printOf(meanOfEach(models.map((patch, index) => moved(patch, leads[index]))));
  const allNear = leads.every(({ x, y }) => Math.hypot(x, y) < 1.5);

  return rows.map((row, index) => {
    const offsets = row.map((patch) =>
      climb(sharp, patch, darkest, allNear ? centred : climb(soft, patch, darkest, centred)),
    );
    return offsets.map((own, at) => {
      const near = offsets.slice(Math.max(0, at - 2), at + 3);
      const leeway = inks[index][at] < 1.3 * usualInk ? LEEWAY.empty : LEEWAY.marked;
      const along = (axis: keyof Point): number => {
        const agreed = median(near.map((offset) => offset[axis]));
        return clamp(own[axis], agreed - leeway, agreed + leeway) / PATCH_SIDE;
      };
      return { x: along('x'), y: along('y') };
    });
  });
}
