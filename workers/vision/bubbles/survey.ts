import type { Point, Size } from '../../../src/domain/sheet/layout';
import type { Placement } from '../geometry/placement';
import { type Grey, toMat } from '../image/grey';
import { evenlyLit, paperBrightness } from '../image/lighting';
import { warp } from '../image/warp';
import { cv, withOpenCv } from '../opencv';
import type { Grid } from './grid';

export const CELL_PIXELS = 12;
export const WIDEST_MARK = 1.25 * CELL_PIXELS;
const LARGEST_SIDE = 2400;
/** Ink this faint, of 255, is the paper's grain. */
export const GRAIN = 9;

/** A small straightened view of the bubbles, for finding exactly where they are. */
export interface Survey extends Size {
  /** Layout units for each pixel. */
  step: Point;
  toPixels(point: Point): Point;
  view: Grey;
  /** How bright bare paper would be, with the edges of shadows a little blurred. */
  paper: Grey;
  /** Evenly lit: paper is 255. */
  even: Grey;
  /** Near 1 where ink, however pale, sits in the middle of a cell with bare paper round it; 0 or less elsewhere. */
  bubbleness: Float32Array;
}

/** From a summed-area table, given the steps from the square's middle to its lower corners. */
const squareSum = (sums: Int32Array, at: number, falling: number, rising: number): number =>
  (sums[at + falling] + sums[at - falling] - sums[at + rising] - sums[at - rising]) | 0;

function bubblenessOf(sums: Int32Array, width: number, height: number): Float32Array {
  const map = new Float32Array(width * height);
  const stride = width + 1;
  const [falling, rising] = [stride + 1, stride - 1];
  for (let y = 7; y <= height - 7; y++) {
    for (let x = 7, at = y * stride + 7; x <= width - 7; x++, at++) {
      const body = squareSum(sums, at, 5 * falling, 5 * rising);
      const inside = body * (0.7 / 100) + squareSum(sums, at, 3 * falling, 3 * rising) * (0.3 / 36);
      const round = (squareSum(sums, at, 7 * falling, 7 * rising) - body) * (1 / 96);
      map[y * width + x] = (inside - round) / (inside + round + GRAIN);
    }
  }
  return map;
}

export function surveyOf(photo: Grey, place: Placement, { area, cell }: Grid): Survey {
  const width = Math.min(LARGEST_SIDE, 2 * Math.round((area.width / cell.width) * (CELL_PIXELS / 2)));
  const height = Math.min(LARGEST_SIDE, 2 * Math.round((area.height / cell.height) * (CELL_PIXELS / 2)));
  const step = { x: area.width / width, y: area.height / height };
  const view = warp(photo, place, area, { width, height });
  const paper = paperBrightness(view, WIDEST_MARK);
  const even = evenlyLit(view, paper);
  const bubbleness = withOpenCv((own) => {
    const ink = toMat(even, own);
    const table = own(new cv.Mat());
    cv.bitwise_not(ink, ink);
    cv.integral(ink, table, cv.CV_32S);
    return bubblenessOf(table.data32S, width | 0, height | 0);
  });
  return {
    width,
    height,
    step,
    view,
    paper,
    toPixels: ({ x, y }) => ({ x: (x - area.x) / step.x, y: (y - area.y) / step.y }),
    even,
    bubbleness,
  };
}
