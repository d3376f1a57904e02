import type { Point, Size } from '../../../src/domain/sheet/layout';
import { axesAt, type Placement, scaled } from '../geometry/placement';
import { type Grey, reducedForStride } from '../image/grey';
import { Run } from '../image/run';
import type { Light } from './light';

/** Ink over one bubble's cell, row by row: 0 is bare paper and 1 is black. */
export type Patch = Float32Array;

export const PATCH_SIDE = 20;
export const PATCH_AREA = PATCH_SIDE * PATCH_SIDE;

/** Paler outlines than this are lost in the paper. */
export const PALEST_PRINT = 0.04;

/** In light this dim, of 255, a camera's grain is as strong as a pencil line. */
const DIM_PAPER = 55;

/** A patch of `value(x, y)`, where both run from -0.5 to 0.5 across the cell. */
export function patchOf(value: (x: number, y: number, index: number) => number): Patch {
  const patch = new Float32Array(PATCH_AREA);
  for (let index = 0; index < PATCH_AREA; index++) {
    patch[index] = value(
      ((index % PATCH_SIDE) + 0.5) / PATCH_SIDE - 0.5,
      (Math.floor(index / PATCH_SIDE) + 0.5) / PATCH_SIDE - 0.5,
      index,
    );
  }
  return patch;
}

export interface Cutting {
  patch: Patch;
  /** The pixels that the edge of a shadow crosses. */
  blind: number[];
  paper: number;
}

const brightness = new Uint8Array(PATCH_AREA);

/** Paper that is brighter than expected is not negative ink. */
const inkOf = (shareOfPaper: number): number => (shareOfPaper > 1.05 ? -0.05 : 1 - shareOfPaper);

function evenInk(dimming: number): Patch {
  const patch = new Float32Array(PATCH_AREA);
  for (let index = 0; index < PATCH_AREA; index++) patch[index] = inkOf(brightness[index] * dimming);
  return patch;
}

export function cutPatch(whole: Grey, place: Placement, light: Light, point: Point, cell: Size): Cutting {
  const axes = axesAt(place, point);
  const [stepX, stepY] = [cell.width / PATCH_SIDE, cell.height / PATCH_SIDE];
  const { image: photo, factor } = reducedForStride(whole, Math.hypot(axes.down.x, axes.down.y) * stepY);
  const [centre, right, down] = [axes.centre, axes.right, axes.down].map((vector) =>
    scaled(vector, 1 / factor),
  );
  const lit = light.toPixels(point);
  const [litStepX, litStepY] = [stepX / light.step.x, stepY / light.step.y];
  const edge = (PATCH_SIDE - 1) / 2;
  const paperAt = (u: number, v: number): number => light.paperAt(lit.x + u * litStepX, lit.y + v * litStepY);
  const corners = [paperAt(-edge, -edge), paperAt(edge, -edge), paperAt(-edge, edge), paperAt(edge, edge)];
  // Most cells are evenly lit, which halves the work.
  const even =
    Math.min(...corners) > 0.96 * Math.max(...corners)
      ? 4 / (corners[0] + corners[1] + corners[2] + corners[3])
      : 0;

  const run = new Run(photo);
  run.stepX = right.x * stepX;
  run.stepY = right.y * stepX;
  for (let row = 0; row < PATCH_SIDE; row++) {
    run.x = centre.x + down.x * (row - edge) * stepY - run.stepX * edge;
    run.y = centre.y + down.y * (row - edge) * stepY - run.stepY * edge;
    run.fill(brightness, row * PATCH_SIDE, (row + 1) * PATCH_SIDE);
  }
  const patch = even
    ? evenInk(even)
    : patchOf((x, y, index) => inkOf(brightness[index] / paperAt(x * PATCH_SIDE, y * PATCH_SIDE)));
  const isBlind = (index: number): boolean => {
    const [u, v] = [(index % PATCH_SIDE) - edge, Math.floor(index / PATCH_SIDE) - edge];
    return light.isOnShadowEdge(lit.x + u * litStepX, lit.y + v * litStepY);
  };
  const paper = paperAt(0, 0);
  return {
    patch: paper < DIM_PAPER ? blurred(patch) : patch,
    blind: even ? [] : [...patch.keys()].filter(isBlind),
    paper,
  };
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
  patch.map((ink, at) =>
    Math.max(
      ink,
      patch[at - 1] ?? 0,
      patch[at + 1] ?? 0,
      patch[at - PATCH_SIDE] ?? 0,
      patch[at + PATCH_SIDE] ?? 0,
    ),
  );

/** By a 3 × 3 binomial kernel. The rim is left as it is. */
export function blurred(patch: Patch): Patch {
  let result = patch;
  for (const stride of [1, PATCH_SIDE]) {
    const source = result;
    result = source.slice();
    for (let index = stride; index < PATCH_AREA - stride; index++) {
      result[index] = (source[index - stride] + 2 * source[index] + source[index + stride]) / 4;
    }
  }
  return result;
}
