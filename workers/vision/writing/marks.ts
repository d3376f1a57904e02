import type { Box, Point, Size } from '../../../src/domain/sheet/layout';
import { type Grey, toMat } from '../image/grey';
import { quantile } from '../numbers';
import { cv, withOpenCv } from '../opencv';
import { type Ink, SMOOTHING } from './ink';
import { blurred, type Plane } from './plane';

/** Joined ink: a letter, a joined-up word, a dot. */
export interface Mark extends Box {
  /** Indexes into the picture, rising. */
  pixels: number[];
  centre: Point;
  /** How deep its darker parts are. */
  depth: number;
}

export function markOf(pixels: number[], { data, width }: Plane): Mark {
  let [left, right, top, bottom, sumX, sumY] = [Infinity, 0, Infinity, 0, 0, 0];
  for (const at of pixels) {
    const x = at % width;
    const y = (at - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    sumX += x;
    sumY += y;
  }
  return {
    x: left,
    y: top,
    width: right - left + 1,
    height: bottom - top + 1,
    pixels,
    centre: { x: sumX / pixels.length, y: sumY / pixels.length },
    depth: quantile(
      pixels.map((at) => data[at]),
      0.9,
    ),
  };
}

/** The pixels of each joined part of the mask. */
export function regionsOf(mask: Grey): number[][] {
  return withOpenCv((own) => {
    const labelled = own(new cv.Mat());
    const count = cv.connectedComponents(toMat(mask, own), labelled, 8, cv.CV_32S);
    const labels = labelled.data32S;
    const regions = Array.from({ length: count - 1 }, (): number[] => []);
    for (let at = 0; at < labels.length; at++) if (labels[at] > 0) regions[labels[at] - 1].push(at);
    return regions;
  });
}

export function maskOf({ width, height }: Size, isSet: (at: number) => boolean): Grey {
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++) if (isSet(at)) data[at] = 255;
  return { data, width, height };
}

/** In grains and as depth: a mark spreads as far as the first of each, and must somewhere reach the second. */
const EDGE = { grains: 3, depth: 0.04 };
const CORE = { grains: 5.5, depth: 0.07 };
/** So many pixels together are no accident of the grain, however pale. */
const TOO_LARGE_FOR_GRAIN = 60;

/** All the ink that stands out from the grain. */
export function marksIn({ depth, paper, grain }: Ink, smooth = blurred(depth, SMOOTHING)): Mark[] {
  const reaches = (at: number, least: typeof EDGE): boolean =>
    smooth.data[at] > least.depth && smooth.data[at] * paper.data[at] > least.grains * grain;
  return regionsOf(maskOf(depth, (at) => reaches(at, EDGE)))
    .filter((pixels) => pixels.length > TOO_LARGE_FOR_GRAIN || pixels.some((at) => reaches(at, CORE)))
    .map((pixels) => markOf(pixels, smooth));
}

export const extentOf = ({ width, height }: Size): number => Math.max(width, height);

export const areaOf = (marks: Mark[]): number => marks.reduce((sum, { pixels }) => sum + pixels.length, 0);

/** The value that `share` of the marks' ink lies below. 0 for no marks. */
function byInk(marks: Mark[], measure: (mark: Mark) => number, share = 0.5): number {
  let left = share * areaOf(marks);
  for (const mark of marks.toSorted((a, b) => measure(a) - measure(b))) {
    left -= mark.pixels.length;
    if (left <= 0) return measure(mark);
  }
  return 0;
}

export const penDepth = (marks: Mark[]): number => byInk(marks, ({ depth }) => depth, 0.75);

/** Of the pen's depth. */
export const BOLD = 0.36;

/** Without what shows through from the back, was rubbed out, or is left of a rule. */
export function boldMarks(marks: Mark[]): Mark[] {
  const least = BOLD * penDepth(marks);
  return marks.filter(({ depth }) => depth >= least);
}

export const letterHeight = (marks: Mark[]): number => byInk(marks, ({ height }) => height, 0.45);

export function boundsOfMarks(marks: Mark[], margin: number): Box {
  const least = (measure: (mark: Mark) => number): number =>
    marks.reduce((lowest, mark) => Math.min(lowest, measure(mark)), Infinity) - Math.round(margin);
  const [x, y] = [least((mark) => mark.x), least((mark) => mark.y)];
  return {
    x,
    y,
    width: -least((mark) => -mark.x - mark.width) - x,
    height: -least((mark) => -mark.y - mark.height) - y,
  };
}
