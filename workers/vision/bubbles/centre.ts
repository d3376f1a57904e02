import type { Point } from '../../../src/domain/sheet/layout';
import { clamp, mean, meanOfEach, median, quantile } from '../numbers';
import { blurred, PALEST_PRINT, PATCH_AREA, PATCH_SIDE, type Patch } from './patch';

const MOST_OFFSET = 4;
/** Pixels by which a bubble may differ from its row. A mark is not always in the middle, so it has less say. */
const LEEWAY = { empty: 4, marked: 1.2 };

function overlap(look: Patch, patch: Patch, step: number): number {
  let total = 0;
  const end = Math.min(PATCH_AREA, PATCH_AREA - step);
  for (let index = Math.max(0, -step); index < end; index++) total += look[index] * patch[index + step];
  return total;
}

/** Where the look best matches the patch: climbs to the best whole pixel, then fits a parabola. */
function climb(look: Patch, patch: Patch, from: Point): Point {
  let [x, y] = [Math.round(from.x), Math.round(from.y)];
  let here = overlap(look, patch, y * PATCH_SIDE + x);
  for (;;) {
    const step = y * PATCH_SIDE + x;
    const left = overlap(look, patch, step - 1);
    const right = overlap(look, patch, step + 1);
    const up = overlap(look, patch, step - PATCH_SIDE);
    const down = overlap(look, patch, step + PATCH_SIDE);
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

function capped(patch: Patch, darkest: number): Patch {
  const result = new Float32Array(PATCH_AREA);
  for (let index = 0; index < PATCH_AREA; index++) result[index] = Math.min(patch[index], darkest);
  return result;
}

/**
 * How far each bubble's print is from the middle of its patch, in cells. A thin outline matches in many
 * wrong places, so a blurred look leads the way and a sharp one finishes.
 */
export function offsetsOfPrint(rows: Patch[][]): Point[][] {
  const inks = rows.map((row) => row.map(mean));
  const usualInk = quantile(inks.flat(), 0.45);
  const lighter = <Item>(items: Item[][]): Item[] =>
    items.flatMap((row, index) => row.filter((_, at) => inks[index][at] <= usualInk));
  const rough = meanOfEach(lighter(rows));
  const [paper, darkest] = [quantile(rough, 0.3), quantile(rough, 0.95)];
  if (darkest - paper < PALEST_PRINT) return rows.map((row) => row.map(() => ({ x: 0, y: 0 })));
  const printOf = (look: Patch): Patch => look.map((ink) => Math.max(0, ink - paper));

  const soft = printOf(blurred(blurred(blurred(meanOfEach([rough, rough.toReversed()])))));
  const patches = rows.map((row) => row.map((patch) => capped(patch, 1.5 * darkest)));
  const starts = patches.map((row) => row.map((patch) => climb(soft, patch, { x: 0, y: 0 })));
  const lighterStarts = lighter(starts);
  const sharp = printOf(meanOfEach(lighter(rows).map((patch, index) => moved(patch, lighterStarts[index]))));

  return patches.map((row, index) => {
    const offsets = row.map((patch, at) => climb(sharp, patch, starts[index][at]));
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
