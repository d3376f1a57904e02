import type { Point, Size } from '../../../src/domain/sheet/layout';
import type { Placement } from '../geometry/placement';
import { type Grey, toMat } from '../image/grey';
import { evenlyLit, paperBrightness, shadowsStraightened, shadowsWidened } from '../image/lighting';
import { warp } from '../image/warp';
import { cv, withOpenCv } from '../opencv';
import type { Grid } from './grid';

export const CELL_PIXELS = 12;
const LARGEST_SIDE = 2400;
/** Ink this faint, of 255, is the paper's grain. */
export const GRAIN = 9;

/** A small straightened view of the bubbles, for finding exactly where they are. */
export interface Survey extends Size {
  /** Layout units for each pixel. */
  step: Point;
  toPixels(point: Point): Point;
  /** How bright bare paper is, at the least. */
  paper: Grey;
  /** Whether the paper's brightness at this pixel is in doubt. */
  isOnShadowEdge(x: number, y: number): boolean;
  /** Evenly lit: paper is 255. */
  even: Grey;
  /** Near 1 where ink, however pale, sits in the middle of a cell with bare paper round it; 0 or less elsewhere. */
  bubbleness: Float32Array;
}

function bubblenessOf(sums: Int32Array, { width, height }: Size): Float32Array {
  const map = new Float32Array(width * height);
  const stride = width + 1;
  const box = (at: number, reach: number): number => {
    const falling = reach * (stride + 1);
    const rising = reach * (stride - 1);
    return sums[at + falling] + sums[at - falling] - sums[at + rising] - sums[at - rising];
  };
  for (let y = 7; y <= height - 7; y++) {
    for (let x = 7, at = y * stride + 7; x <= width - 7; x++, at++) {
      const body = box(at, 5);
      const inside = body * (0.7 / 100) + box(at, 3) * (0.3 / 36);
      const round = (box(at, 7) - body) / 96;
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
  const darkest = paperBrightness(view, 1.25 * CELL_PIXELS);
  const paper = shadowsStraightened(darkest, 0.75 * CELL_PIXELS);
  const even = evenlyLit(view, paper);
  const sums = withOpenCv((own) => {
    const ink = toMat(even, own);
    const table = own(new cv.Mat());
    cv.bitwise_not(ink, ink);
    cv.integral(ink, table, cv.CV_32S);
    return table.data32S.slice();
  });
  return {
    width,
    height,
    step,
    paper: shadowsWidened(paper),
    toPixels: ({ x, y }) => ({ x: (x - area.x) / step.x, y: (y - area.y) / step.y }),
    even,
    isOnShadowEdge(x, y) {
      let [least, most] = [255, 0];
      for (const step of [0, -1, 1, -width, width]) {
        const at = Math.floor(y) * width + Math.floor(x) + step;
        least = Math.min(least, darkest.data[at]);
        most = Math.max(most, paper.data[at]);
      }
      return least < 0.88 * most - 2;
    },
    bubbleness: bubblenessOf(sums, { width, height }),
  };
}
