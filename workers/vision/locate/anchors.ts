import { ANCHOR_SIDE } from '../../../src/domain/sheet/frame';
import type { Point } from '../../../src/domain/sheet/layout';
import { fitBentPage } from '../geometry/bent-page';
import { distance, type Match, type Placement } from '../geometry/placement';
import type { Grey } from '../image/grey';
import { evenlyLit, paperBrightness } from '../image/lighting';
import { warp } from '../image/warp';
import { correlation } from '../numbers';

/** Millimetres. */
const PIXEL = ANCHOR_SIDE / 6;
const WINDOW = 12;
const LEAST_LIKENESS = 0.74;

const SQUARE = Float32Array.from({ length: WINDOW * WINDOW }, (_, index) =>
  [index % WINDOW, Math.floor(index / WINDOW)].every((at) => Math.abs(at + 0.5 - WINDOW / 2) < 3) ? 0 : 1,
);

/** The anchor's place in the layout as `place` has it, looked for up to `reach` millimetres away. */
function findAnchor(photo: Grey, place: Placement, anchor: Point, reach: number): Point | undefined {
  const steps = 2 * Math.ceil(reach / PIXEL);
  const side = steps + WINDOW;
  const area = {
    x: anchor.x - (side * PIXEL) / 2,
    y: anchor.y - (side * PIXEL) / 2,
    width: side * PIXEL,
    height: side * PIXEL,
  };
  const view = warp(photo, place, area, { width: side, height: side });
  const { data } = evenlyLit(view, paperBrightness(view, WINDOW));
  const window = new Float32Array(WINDOW * WINDOW);
  let best: { likeness: number; point?: Point } = { likeness: LEAST_LIKENESS };
  for (let top = 0; top <= steps; top++) {
    for (let left = 0; left <= steps; left++) {
      const middle = (top + WINDOW / 2) * side + left + WINDOW / 2;
      if (Math.max(data[middle], data[middle - side - 1]) > 170) continue;
      for (let row = 0; row < WINDOW; row++) {
        for (let column = 0; column < WINDOW; column++)
          window[row * WINDOW + column] = data[(top + row) * side + left + column];
      }
      const likeness = correlation(window, SQUARE);
      if (likeness > best.likeness) {
        best = {
          likeness,
          point: { x: anchor.x + (left - steps / 2) * PIXEL, y: anchor.y + (top - steps / 2) * PIXEL },
        };
      }
    }
  }
  return best.point;
}

export interface Registration {
  place: Placement;
  matches: Match[];
}

/** Works inwards from the markers, so that each anchor is looked for close to where the last ones say it is. */
export function followAnchors(photo: Grey, markers: Match[], anchors: Point[]): Registration | undefined {
  const matches = [...markers];
  const left = new Set(anchors);
  const gap = (anchor: Point): number => Math.min(...matches.map(({ layout }) => distance(layout, anchor)));
  let place = fitBentPage(matches);
  while (place && left.size > 0) {
    const anchor = [...left].reduce((nearest, other) => (gap(other) < gap(nearest) ? other : nearest));
    left.delete(anchor);
    const found =
      findAnchor(photo, place, anchor, 2.5) ??
      findAnchor(photo, place, anchor, Math.min(9, 3 + gap(anchor) / 10));
    if (!found) continue;
    matches.push({ layout: anchor, photo: place(found) });
    if (left.size === 0 || distance(found, anchor) > 0.6) place = fitBentPage(matches);
  }
  return place && { place, matches };
}
