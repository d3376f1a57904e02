import type { Point, Size } from '../../../src/domain/sheet/layout';
import { axesAt, type Placement, scaled } from '../geometry/placement';
import { type Grey, reducedForStride, sample } from '../image/grey';
import { clamp } from '../numbers';
import type { Survey } from './survey';

/** Ink over one bubble's cell, row by row: 0 is bare paper and 1 is black. */
export type Patch = Float32Array;

export const PATCH_SIDE = 20;
export const PATCH_AREA = PATCH_SIDE * PATCH_SIDE;

/** A patch of `value(x, y)`, where both run from -0.5 to 0.5 across the cell. */
export const patchOf = (value: (x: number, y: number) => number): Patch =>
  Float32Array.from({ length: PATCH_AREA }, (_, index) =>
    value(
      ((index % PATCH_SIDE) + 0.5) / PATCH_SIDE - 0.5,
      (Math.floor(index / PATCH_SIDE) + 0.5) / PATCH_SIDE - 0.5,
    ),
  );

export interface Cutting {
  patch: Patch;
  /** The pixels that the edge of a shadow crosses. There the ink is at least what the patch says, and may be more. */
  blind: number[];
}

export function cutPatch(whole: Grey, place: Placement, survey: Survey, point: Point, cell: Size): Cutting {
  const axes = axesAt(place, point);
  const [stepX, stepY] = [cell.width / PATCH_SIDE, cell.height / PATCH_SIDE];
  const { image: photo, factor } = reducedForStride(whole, Math.hypot(axes.down.x, axes.down.y) * stepY);
  const [centre, right, down] = [axes.centre, axes.right, axes.down].map((vector) =>
    scaled(vector, 1 / factor),
  );
  const lit = survey.toPixels(point);
  const [litStepX, litStepY] = [stepX / survey.step.x, stepY / survey.step.y];
  const edge = (PATCH_SIDE - 1) / 2;
  const paperAt = (u: number, v: number): number =>
    sample(survey.paper, lit.x + u * litStepX, lit.y + v * litStepY) + 0.01;
  const corners = [paperAt(-edge, -edge), paperAt(edge, -edge), paperAt(-edge, edge), paperAt(edge, edge)];
  // Most cells are evenly lit, which halves the work.
  const even =
    Math.min(...corners) > 0.96 * Math.max(...corners)
      ? 4 / (corners[0] + corners[1] + corners[2] + corners[3])
      : 0;

  const patch = new Float32Array(PATCH_AREA);
  for (let row = 0, index = 0; row < PATCH_SIDE; row++) {
    const v = row - edge;
    let x = centre.x + down.x * v * stepY - right.x * edge * stepX;
    let y = centre.y + down.y * v * stepY - right.y * edge * stepX;
    for (let column = 0; column < PATCH_SIDE; column++, index++, x += right.x * stepX, y += right.y * stepX) {
      const ink = 1 - sample(photo, x, y) * (even || 1 / paperAt(column - edge, v));
      patch[index] = Math.max(ink, -0.05);
    }
  }
  const isBlind = (index: number): boolean => {
    const [u, v] = [(index % PATCH_SIDE) - edge, Math.floor(index / PATCH_SIDE) - edge];
    const brightest = Math.max(paperAt(u - 3, v), paperAt(u + 3, v), paperAt(u, v - 3), paperAt(u, v + 3));
    return paperAt(u, v) < 0.85 * brightest;
  };
  return { patch, blind: even ? [] : [...patch.keys()].filter(isBlind) };
}

export function weightedMean(patch: Patch, weights: Patch): number {
  let total = 0;
  let weight = 0;
  for (let index = 0; index < PATCH_AREA; index++) {
    total += patch[index] * weights[index];
    weight += weights[index];
  }
  return total / weight;
}

/** Each pixel takes the darkest of itself and its four neighbours. */
export const thickened = (patch: Patch): Patch =>
  patch.map((ink, index) =>
    Math.max(ink, ...[-1, 1, -PATCH_SIDE, PATCH_SIDE].map((step) => patch[index + step] ?? 0)),
  );

const MOST_OFFSET = 4;

/** How far the patch's print lies from the look's, in cells. Climbs to the best whole pixel, then fits a parabola. */
export function offsetFrom(look: Patch, patch: Patch): Point {
  const known = new Map<number, number>();
  const overlap = (x: number, y: number): number => {
    const step = y * PATCH_SIDE + x;
    let total = known.get(step);
    if (total !== undefined) return total;
    total = 0;
    const end = Math.min(PATCH_AREA, PATCH_AREA - step);
    for (let index = Math.max(0, -step); index < end; index++) total += look[index] * patch[index + step];
    known.set(step, total);
    return total;
  };
  let [x, y] = [0, 0];
  for (;;) {
    const [here, left, right, up, down] = [
      overlap(x, y),
      overlap(x - 1, y),
      overlap(x + 1, y),
      overlap(x, y - 1),
      overlap(x, y + 1),
    ];
    const best = Math.max(left, right, up, down);
    if (!(best > here) || Math.max(Math.abs(x), Math.abs(y)) === MOST_OFFSET) {
      const peak = (before: number, after: number): number =>
        clamp((after - before) / (2 * (2 * here - before - after)), -0.5, 0.5) || 0;
      return { x: (x + peak(left, right)) / PATCH_SIDE, y: (y + peak(up, down)) / PATCH_SIDE };
    }
    if (best === left || best === right) x += best === left ? -1 : 1;
    else y += best === up ? -1 : 1;
  }
}
